package dev.upsolve.problems.branchassignment;

import dev.upsolve.technique.Digraph;

/** The roads, and how many branches and groups there are. Nodes are numbered from 0 here. */
public final class Network {
  final Digraph roads;
  final int branches;
  final int groups;

  Network(Digraph roads, int branches, int groups) {
    this.roads = roads;
    this.branches = branches;
    this.groups = groups;
  }

  int headquarters() {
    return branches;
  }
}
