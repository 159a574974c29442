package dev.upsolve.problems.branchassignment;

import dev.upsolve.explanation.Words;
import dev.upsolve.problem.Evidence;
import dev.upsolve.problem.FalseWitnessException;
import dev.upsolve.problem.Witness;
import dev.upsolve.technique.Dijkstra;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The witness is the groups; the check measures the roads afresh and prices each message. */
final class BranchEvidence implements Evidence<Network, Assignment> {
  @Override
  public Optional<Witness> witness(Assignment assignment) {
    return Optional.of(Witness.of(new Witness.Rows("groups", assignment.groups())));
  }

  @Override
  public void check(Network network, String answer, Witness witness) {
    int[][] groups = witness.rows("groups");
    FalseWitnessException.unless(groups.length == network.groups, "it has not exactly s groups");
    Dijkstra outward = Dijkstra.from(network.roads, network.headquarters());
    Dijkstra inward = Dijkstra.to(network.roads, network.headquarters());
    boolean[] placed = new boolean[network.branches + 1];
    int members = 0;
    long distance = 0;
    for (int[] group : groups) {
      FalseWitnessException.unless(group.length > 0, "a group is empty");
      for (int branch : group) {
        FalseWitnessException.unless(
            branch >= 1 && branch <= network.branches && !placed[branch],
            "a member is not a branch, or is placed twice");
        placed[branch] = true;
        // It sends one message to each other member, and receives one from each.
        distance +=
            (group.length - 1) * (inward.distance(branch - 1) + outward.distance(branch - 1));
      }
      members += group.length;
    }
    FalseWitnessException.unless(members == network.branches, "a branch is in no group");
    FalseWitnessException.unless(
        answer.equals(Long.toString(distance)), "the distance travelled is not the answer");
  }

  @Override
  public String describe(Witness witness, Words words) {
    List<String> groups =
        Arrays.stream(witness.rows("groups"))
            .map(group -> "{" + words.list(Arrays.stream(group).boxed().toList(), 12) + "}")
            .toList();
    return words.say(
        "witness.groups", words.list(groups, witness.rows("groups")[0].length > 6 ? 4 : 12));
  }
}
