package dev.upsolve.problems.branchassignment;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Phrases;
import dev.upsolve.explanation.Step;
import dev.upsolve.technique.Dijkstra;
import dev.upsolve.technique.Layer;
import dev.upsolve.technique.Partition;
import dev.upsolve.technique.RunCost;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Watches one solver, counts the groups that it prices, and tells what it did. */
final class SearchLog implements BranchSolver.Listener {
  private static final int MOST_ROWS = 16;
  private static final int MOST_BRANCHES_TABULATED = 10;

  private final Network network;
  private final List<Step> steps = new ArrayList<>();
  private final List<List<String>> penalties = new ArrayList<>();
  private final List<List<String>> layers = new ArrayList<>();
  private final List<Block> splice = new ArrayList<>();
  private long priced;
  private long pricedBeforeRow;

  SearchLog(Network network) {
    this.network = network;
  }

  @Override
  public RunCost measured(Dijkstra outward, Dijkstra inward, RoundTrips trips) {
    steps.add(TripSteps.of(network, outward, inward, trips));
    return (from, to) -> {
      priced++;
      return trips.of(from, to);
    };
  }

  @Override
  public void tried(long penalty, Partition cut) {
    String against =
        cut.runs() == network.groups
            ? "exactly"
            : cut.runs() > network.groups ? "too many" : "too few";
    penalties.add(Phrases.row(penalties.size() + 1, penalty, cut.runs(), against, cut.cost()));
  }

  @Override
  public void tied(Partition fewer, Partition more) {
    splice.add(
        Block.text(
            "At the last penalty the cuts into %d and into %d groups tie, so no penalty singles out"
                + " %d. Starting as the second does and finishing as the first does gives exactly"
                + " %d groups, and is as good.",
            fewer.runs(), more.runs(), network.groups, network.groups));
  }

  @Override
  public void filled(Layer layer) {
    List<String> row = new ArrayList<>(List.of(Integer.toString(layer.runs())));
    if (isTabulated()) {
      for (int end = 1; end <= network.branches; end++) {
        row.add(end >= layer.firstEnd() && end <= layer.lastEnd() ? entry(layer, end) : "");
      }
    } else {
      row.addAll(
          List.of(Phrases.range(layer.firstEnd(), layer.lastEnd()), entry(layer, layer.lastEnd())));
    }
    row.add(Long.toString(priced - pricedBeforeRow));
    pricedBeforeRow = priced;
    layers.add(row);
  }

  private static String entry(Layer layer, int end) {
    return layer.costAt(end) + " (" + layer.splitAt(end) + ")";
  }

  private boolean isTabulated() {
    return network.branches <= MOST_BRANCHES_TABULATED;
  }

  List<Step> steps() {
    List<Block> blocks = new ArrayList<>(layers.isEmpty() ? penaltyBlocks() : layerBlocks());
    blocks.add(
        Block.text("In all, the method priced %s.", Phrases.count(priced, "candidate group")));
    List<Step> all = new ArrayList<>(steps);
    all.add(new Step(layers.isEmpty() ? "The penalties tried" : "The table", blocks));
    return all;
  }

  private List<Block> penaltyBlocks() {
    if (penalties.isEmpty()) {
      return List.of(
          Block.text(
              "With b = %d and s = %d there is only one cut, so no penalty is needed.",
              network.branches, network.groups));
    }
    List<String> header =
        List.of(
            "pass", "penalty", "groups", "against s = " + network.groups, "cost without penalties");
    List<Block> blocks =
        new ArrayList<>(Excerpt.table(header, penalties.size(), MOST_ROWS, "pass", penalties::get));
    blocks.addAll(splice);
    return blocks;
  }

  private List<Block> layerBlocks() {
    List<String> header = new ArrayList<>(List.of("g"));
    if (isTabulated()) {
      IntStream.rangeClosed(1, network.branches).forEach(end -> header.add("j = " + end));
    } else {
      header.addAll(List.of("j", "entry at the last j"));
    }
    header.add("candidates");
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Block.Text(
            "An entry is the least cost of the first j branches in g groups. In brackets is its"
                + " split point: how many branches come before the last group. Entries that cannot"
                + " lead to s groups are skipped."));
    blocks.addAll(Excerpt.table(header, layers.size(), MOST_ROWS, "row", layers::get));
    if (!isTabulated()) {
      blocks.add(new Block.LeftOut("all but the last entry of each row."));
    }
    return blocks;
  }
}
