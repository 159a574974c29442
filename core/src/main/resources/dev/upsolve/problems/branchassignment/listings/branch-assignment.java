import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

// Branch Assignment: sort the round trips, and cut them into s runs.
public class Main {
  static StreamTokenizer in =
      new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

  static int next() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  public static void main(String[] args) throws IOException {
    int n = next();
    int b = next();
    int s = next();
    List<List<int[]>> forward = new ArrayList<>();
    List<List<int[]>> backward = new ArrayList<>();
    for (int node = 0; node <= n; node++) {
      forward.add(new ArrayList<>());
      backward.add(new ArrayList<>());
    }
    for (int roads = next(); roads > 0; roads--) {
      int from = next();
      int to = next();
      int length = next();
      forward.get(from).add(new int[] {to, length});
      backward.get(to).add(new int[] {from, length});
    }
    long[] out = distances(forward, b + 1);
    // A search of the reversed roads gives every distance back to headquarters.
    long[] back = distances(backward, b + 1);
    long[] sums = new long[b + 1];
    for (int branch = 1; branch <= b; branch++) {
      sums[branch] = out[branch] + back[branch];
    }
    // Long trips belong in small groups, so the groups are runs in sorted order.
    Arrays.sort(sums);
    for (int i = 1; i <= b; i++) {
      sums[i] += sums[i - 1];
    }
    System.out.println(cheapest(sums, b, s));
  }

  // Dijkstra's algorithm.
  static long[] distances(List<List<int[]>> roads, int source) {
    long[] distance = new long[roads.size()];
    Arrays.fill(distance, 1_000_000_000);
    PriorityQueue<long[]> open = new PriorityQueue<>(Comparator.comparingLong(entry -> entry[0]));
    distance[source] = 0;
    open.add(new long[] {0, source});
    while (!open.isEmpty()) {
      long[] entry = open.poll();
      for (int[] road : roads.get((int) entry[1])) {
        if (entry[0] + road[1] < distance[road[0]]) {
          distance[road[0]] = entry[0] + road[1];
          open.add(new long[] {distance[road[0]], road[0]});
        }
      }
    }
    return distance;
  }

  // best[j] is the least cost of the first j branches in g groups.
  static long cheapest(long[] sums, int b, int s) {
    long[] best = new long[b + 1];
    for (int j = 1; j <= b; j++) {
      best[j] = (j - 1) * sums[j];
    }
    for (int g = 2; g <= s; g++) {
      for (int j = b; j >= g; j--) {
        // Sizes never grow, so the last group has at most j / g members.
        for (int i = j - j / g; i < j; i++) {
          best[j] = Math.min(best[j], best[i] + (j - i - 1) * (sums[j] - sums[i]));
        }
      }
    }
    return best[b];
  }
}
