// Turn Game 2: try each number of wins against the scores that it can reach.
#include <cstdio>

long long next() {
  long long value;
  std::scanf("%lld", &value);
  return value;
}

int main() {
  long long x = next();
  long long y = next();
  // The first n turns score n^2 in all.
  long long turns = 0;
  while (turns * turns < x + y) turns++;
  long long answer = -1;
  for (long long wins = turns; wins >= 0; wins--) {
    // The first k turns score least and the last k most. Between them, k wins reach
    // every score with the parity of k.
    long long least = wins * wins;
    long long most = wins * (2 * turns - wins);
    if (least <= x && x <= most && wins % 2 == x % 2) answer = wins;
  }
  std::printf("%lld\n", turns * turns == x + y ? answer : -1);
}
