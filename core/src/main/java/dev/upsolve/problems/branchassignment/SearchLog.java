package dev.upsolve.problems.branchassignment;

import dev.upsolve.technique.Layer;
import dev.upsolve.technique.Partition;
import dev.upsolve.technique.PartitionListener;
import dev.upsolve.technique.RunCost;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Stands between a partitioner and the cost of a group, and notes what the partitioner does. */
final class SearchLog implements PartitionListener, RunCost {
  /** The best cut under one penalty. */
  record Pass(long penalty, int groups, long cost) {}

  /** A row of the table: its useful ends, and how many groups were priced to fill it. */
  record Row(int firstEnd, int lastEnd, long priced) {}

  final RoundTrips trips;
  final List<Pass> passes = new ArrayList<>();
  final List<Row> rows = new ArrayList<>();

  /** The last two rows in full, the later one first. All of them could fill the memory. */
  final Deque<Layer> latest = new ArrayDeque<>();

  /** The two numbers of groups that tie under the last penalty, if any do. */
  List<Integer> tie = List.of();

  long priced;
  private long pricedBeforeRow;

  SearchLog(RoundTrips trips) {
    this.trips = trips;
  }

  @Override
  public long of(int from, int to) {
    priced++;
    return trips.of(from, to);
  }

  @Override
  public void tried(long penalty, Partition cut) {
    passes.add(new Pass(penalty, cut.runs(), cut.cost()));
  }

  @Override
  public void tied(Partition fewer, Partition more) {
    tie = List.of(fewer.runs(), more.runs());
  }

  @Override
  public void filled(Layer layer) {
    rows.add(new Row(layer.firstEnd(), layer.lastEnd(), priced - pricedBeforeRow));
    pricedBeforeRow = priced;
    if (latest.size() == 2) {
      latest.removeLast();
    }
    latest.addFirst(layer);
  }
}
