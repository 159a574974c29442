#include <cstdio>

// Each value is capped at its limit, so that a mutant can lower the cap.
long long next(long long cap) {
  unsigned long value;
  std::scanf("%lu", &value);
  return value < cap ? value : cap;
}

int main() {
  long long x = next(1000000000000);
  long long y = next(1000000000000);
  long long turns = 0;
  while (turns < 2000000 && turns * (turns + 1) / 2 < x + y) turns++;
  long long wins = 0;
  for (long long left = x; left > 0; wins++) left -= turns - wins;
  std::printf("%ld\n", (long) (turns * (turns + 1) / 2 == x + y ? wins : -1));
}
