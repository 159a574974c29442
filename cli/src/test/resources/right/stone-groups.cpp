#include <cstdio>

bool seen[1499][1499];

// Each value is capped at its limit, so that a mutant can lower the cap.
int next(int cap) {
  int value;
  std::scanf("%d", &value);
  return value < cap ? value : cap;
}

bool levels(int a, int b, int c);

bool trade(int small, int large, int other) {
  return small < large && levels(2 * small, large - small, other);
}

bool levels(int a, int b, int c) {
  if (a == b && b == c) return true;
  if (seen[a][b]) return false;
  seen[a][b] = true;
  return trade(a, b, c) || trade(b, a, c) || trade(a, c, b) || trade(c, a, b) || trade(b, c, a) || trade(c, b, a);
}

int main() {
  int a = next(500);
  int b = next(500);
  int c = next(500);
  std::puts((a + b + c) % 3 == 0 && levels(a, b, c) ? "1" : "0");
}
