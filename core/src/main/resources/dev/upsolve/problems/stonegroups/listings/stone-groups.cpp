// Stone Groups: a depth-first search over the piles.
#include <cstdio>

// The sum never changes, so two piles are the whole state. One can grow to nearly 1500.
bool seen[1499][1499];

int next() {
  int value;
  std::scanf("%d", &value);
  return value;
}

bool levels(int a, int b, int c);

// The larger pile doubles the smaller.
bool trade(int small, int large, int other) {
  return small < large && levels(2 * small, large - small, other);
}

bool levels(int a, int b, int c) {
  if (a == b && b == c) return true;
  if (seen[a][b]) return false;
  seen[a][b] = true;
  return trade(a, b, c) || trade(b, a, c) || trade(a, c, b) || trade(c, a, b) ||
         trade(b, c, a) || trade(c, b, a);
}

int main() {
  int a = next();
  int b = next();
  int c = next();
  // Three equal piles need a sum that 3 divides.
  std::puts((a + b + c) % 3 == 0 && levels(a, b, c) ? "1" : "0");
}
