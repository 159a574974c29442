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
  while (turns < 1414213 && turns * turns < x + y) turns++;
  long long answer = -1;
  for (long long wins = turns; wins >= 0; wins--) {
    long long least = wins * wins;
    long long most = wins * (2 * turns - wins);
    if (least <= x && x <= most && wins % 2 == x % 2) answer = wins;
  }
  std::printf("%ld\n", (long) (turns * turns == x + y ? answer : -1));
}
