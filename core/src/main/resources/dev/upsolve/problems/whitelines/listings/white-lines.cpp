// White Lines: count, for each top-left corner of the square, the lines that it frees.
#include <cstdio>

int n, k, white;
char grid[2000][2001];
int marks[2001][2001];

int next() {
  int value;
  std::scanf("%d", &value);
  return value;
}

int max(int a, int b) { return a > b ? a : b; }

// The corners from which the square covers a box form a rectangle. Four marks stand for it.
void mark(int firstRow, int lastRow, int firstColumn, int lastColumn) {
  int top = max(0, lastRow - k + 1);
  int left = max(0, lastColumn - k + 1);
  if (top > firstRow || left > firstColumn) return;
  marks[top][left]++;
  marks[top][firstColumn + 1]--;
  marks[firstRow + 1][left]--;
  marks[firstRow + 1][firstColumn + 1]++;
}

// Only a line's first and last black cell matter.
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
  n = next();
  k = next();
  for (int row = 0; row < n; row++) std::scanf("%s", grid[row]);
  for (int line = 0; line < n; line++) scan(line, true), scan(line, false);
  // Prefix sums turn the marks into counts.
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
