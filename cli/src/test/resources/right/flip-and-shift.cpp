#include <cstdio>

int disks[30];

// Each value is capped at its limit, so that a mutant can lower the cap.
int next(int cap) {
  int value;
  std::scanf("%d", &value);
  return value < cap ? value : cap;
}

int main() {
  for (int rings = next(1000); rings > 0; rings--) {
    int length = next(30);
    for (int i = 0; i < length; i++) disks[i] = next(1);
    int odd = 0, even = 0;
    for (int i = 0; i < length; i += 2) odd += disks[i];
    for (int i = 1; i < length; i += 2) even += disks[i];
    std::puts(length % 2 == 1 || (odd - even <= 1 && even - odd <= 1) ? "YES" : "NO");
  }
}
