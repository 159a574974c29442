// Branch Assignment: sort the round trips, and cut them into s runs.
#include <cstdio>
#include <cstdlib>

const int far = 1 << 29;
int n, b, s, r;
// Way 0 follows the roads and way 1 goes against them. The roads of a node are a linked list.
int first[2][5001], link[2][50001], end[2][50001], length[50001];
int distance[2][5001];
int trips[4999];
long long sums[5000];
long long best[5000];

int next() {
  int value;
  std::scanf("%d", &value);
  return value;
}

// Dijkstra's algorithm from headquarters, in O(n^2).
void search(int way) {
  bool done[5001] = {};
  for (int node = 1; node <= n; node++) distance[way][node] = far;
  distance[way][b + 1] = 0;
  for (int round = 1; round < n; round++) {
    int near = 0;
    for (int node = 1; node <= n; node++) {
      if (!done[node] && (near == 0 || distance[way][node] < distance[way][near])) near = node;
    }
    done[near] = true;
    for (int road = first[way][near]; road != 0; road = link[way][road]) {
      int through = distance[way][near] + length[road];
      if (through < distance[way][end[way][road]]) distance[way][end[way][road]] = through;
    }
  }
}

int compare(const void *one, const void *other) { return *(int *) one - *(int *) other; }

int main() {
  n = next();
  b = next();
  s = next();
  r = next();
  for (int road = 1; road <= r; road++) {
    int from = end[1][road] = next();
    int to = end[0][road] = next();
    length[road] = next();
    link[0][road] = first[0][from];
    link[1][road] = first[1][to];
    first[0][from] = first[1][to] = road;
  }
  search(0);
  search(1);
  for (int i = 0; i < b; i++) trips[i] = distance[0][i + 1] + distance[1][i + 1];
  // Long trips belong in small groups, so the groups are runs in sorted order.
  std::qsort(trips, b, sizeof(int), compare);
  for (int j = 1; j <= b; j++) {
    sums[j] = sums[j - 1] + trips[j - 1];
    best[j] = (j - 1) * sums[j];
  }
  // best[j] is the least cost of the first j branches in so many groups.
  for (int group = 2; group <= s; group++) {
    for (int j = b; j >= group; j--) {
      // Sizes never grow, so the last group has at most j / group members.
      for (int i = j - j / group; i < j; i++) {
        long long cost = best[i] + (j - i - 1) * (sums[j] - sums[i]);
        if (cost < best[j]) best[j] = cost;
      }
    }
  }
  std::printf("%lld\n", best[b]);
}
