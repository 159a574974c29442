package dev.upsolve.technique;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DijkstraTest {
  private static final long FAR = Long.MAX_VALUE / 4;

  @Property(seed = "1", tries = 500)
  void matchesFloydWarshall(
      @ForAll @IntRange(min = 1, max = 40) int nodes,
      @ForAll @IntRange(max = 200) int edges,
      @ForAll long seed) {
    Random random = new Random(seed);
    int longest = random.nextBoolean() ? 3 : Integer.MAX_VALUE;
    Digraph graph = new Digraph(nodes, edges + 1);
    long[][] direct = new long[nodes][nodes];
    Arrays.stream(direct).forEach(row -> Arrays.fill(row, FAR));
    for (int edge = 0; edge < edges; edge++) {
      int tail = random.nextInt(nodes);
      int head = random.nextInt(nodes);
      int length = random.nextInt(longest);
      graph.addEdge(tail, head, length);
      direct[tail][head] = Math.min(direct[tail][head], length);
    }
    long[][] shortest = floydWarshall(direct);
    int root = random.nextInt(nodes);
    Dijkstra outward = Dijkstra.from(graph, root);
    Dijkstra inward = Dijkstra.to(graph, root);
    for (int node = 0; node < nodes; node++) {
      assertThat(Math.min(FAR, outward.distance(node))).isEqualTo(shortest[root][node]);
      assertThat(Math.min(FAR, inward.distance(node))).isEqualTo(shortest[node][root]);
      int[] path = inward.pathToRoot(node);
      long walked =
          IntStream.range(1, path.length).mapToLong(i -> direct[path[i - 1]][path[i]]).sum();
      assertThat(path.length == 0 ? FAR : walked).isEqualTo(shortest[node][root]);
    }
  }

  private static long[][] floydWarshall(long[][] direct) {
    long[][] best = Arrays.stream(direct).map(long[]::clone).toArray(long[][]::new);
    for (int via = 0; via < best.length; via++) {
      best[via][via] = 0;
      for (long[] from : best) {
        for (int to = 0; to < best.length; to++) {
          from[to] = Math.min(from[to], from[via] + best[via][to]);
        }
      }
    }
    return best;
  }

  @Test
  void refusesBadEdges() {
    Digraph graph = new Digraph(2, 1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> graph.addEdge(0, 2, 1))
        .withMessageStartingWith("head is 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> graph.addEdge(0, 1, -1))
        .withMessageStartingWith("length is -1");
    graph.addEdge(0, 1, 1);
    assertThatThrownBy(() -> graph.addEdge(1, 0, 1)).isInstanceOf(IllegalStateException.class);
  }
}
