#include <cstdio>
#include <cstdlib>

const int far = 1 << 29;
int n, b, s, r;
int first[2][5001], link[2][50001], end[2][50001], length[50001];
int distance[2][5001];
int trips[4999];
long long sums[5000];
long long best[5000];

// Each value is capped at its limit, so that a mutant can lower the cap.
int next(int cap) {
  int value;
  std::scanf("%d", &value);
  return value < cap ? value : cap;
}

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
  n = next(5000);
  b = next(4999);
  s = next(4999);
  r = next(50000);
  for (int road = 1; road <= r; road++) {
    int from = end[1][road] = next(5000);
    int to = end[0][road] = next(5000);
    length[road] = next(10000);
    link[0][road] = first[0][from];
    link[1][road] = first[1][to];
    first[0][from] = first[1][to] = road;
  }
  search(0);
  search(1);
  for (int i = 0; i < b; i++) trips[i] = distance[0][i + 1] + distance[1][i + 1];
  std::qsort(trips, b, sizeof(int), compare);
  for (int j = 1; j <= b; j++) {
    sums[j] = sums[j - 1] + trips[j - 1];
    best[j] = (j - 1) * sums[j];
  }
  for (int group = 2; group <= s; group++) {
    for (int j = b; j >= group; j--) {
      for (int i = j - j / group; i < j; i++) {
        long long cost = best[i] + (j - i - 1) * (sums[j] - sums[i]);
        if (cost < best[j]) best[j] = cost;
      }
    }
  }
  std::printf("%ld\n", (long) best[b]);
}
