// Flip and Shift: a flip swaps two disks that are two places apart.
#include <cstdio>

int disks[30];

int next() {
  int value;
  std::scanf("%d", &value);
  return value;
}

int main() {
  for (int rings = next(); rings > 0; rings--) {
    int length = next();
    for (int i = 0; i < length; i++) disks[i] = next();
    // On an even ring no flip changes these two counts.
    int odd = 0, even = 0;
    for (int i = 0; i < length; i += 2) odd += disks[i];
    for (int i = 1; i < length; i += 2) even += disks[i];
    // An odd ring can reach any arrangement. An arc needs the counts within 1.
    std::puts(length % 2 == 1 || (odd - even <= 1 && even - odd <= 1) ? "YES" : "NO");
  }
}
