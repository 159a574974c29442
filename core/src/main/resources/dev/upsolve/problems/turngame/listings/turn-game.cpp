// Turn Game: the total fixes the turns, and the latest turns score most.
#include <cstdio>

long long next() {
  long long value;
  std::scanf("%lld", &value);
  return value;
}

int main() {
  long long x = next();
  long long y = next();
  // n turns score n(n + 1)/2 in all. Scores reach 10^12, so they need 64 bits.
  long long turns = 0;
  while (turns * (turns + 1) / 2 < x + y) turns++;
  // k wins reach every score up to that of the last k turns.
  long long wins = 0;
  for (long long left = x; left > 0; wins++) left -= turns - wins;
  std::printf("%lld\n", turns * (turns + 1) / 2 == x + y ? wins : -1);
}
