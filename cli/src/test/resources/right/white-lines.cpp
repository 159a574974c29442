#include <cstdio>

int n, k, white;
char grid[2000][2001];
int marks[2001][2001];

// Each value is capped at its limit, so that a mutant can lower the cap.
int next(int cap) {
  int value;
  std::scanf("%d", &value);
  return value < cap ? value : cap;
}

int max(int a, int b) { return a > b ? a : b; }

void mark(int firstRow, int lastRow, int firstColumn, int lastColumn) {
  int top = max(0, lastRow - k + 1);
  int left = max(0, lastColumn - k + 1);
  if (top > firstRow || left > firstColumn) return;
  marks[top][left]++;
  marks[top][firstColumn + 1]--;
  marks[firstRow + 1][left]--;
  marks[firstRow + 1][firstColumn + 1]++;
}

void scan(int line, bool isRow) {
  int first = -1, last = -1;
  for (int i = 0; i < n; i++) {
    if ((isRow ? grid[line][i] : grid[i][line]) == 'B') {
      if (first < 0) first = i;
      last = i;
    }
  }
  if (first == -1) white++;
  else if (isRow) mark(line, line, first, last);
  else mark(first, last, line, line);
}

int main() {
  n = next(2000);
  k = next(2000);
  for (int row = 0; row < n; row++) std::scanf("%s", grid[row]);
  for (int line = 0; line < n; line++) scan(line, true), scan(line, false);
  int best = 0;
  for (int top = 0; top + k <= n; top++) {
    int running = 0;
    for (int left = 0; left + k <= n; left++) {
      running += marks[top][left];
      marks[top][left] = running + (top > 0 ? marks[top - 1][left] : 0);
      best = max(best, marks[top][left]);
    }
  }
  std::printf("%d\n", white + best);
}
