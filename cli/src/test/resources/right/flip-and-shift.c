#include <stdio.h>
#include <stdlib.h>

int main(void) {
  int rings, length, disk;
  for (scanf("%d", &rings); rings > 0; rings--) {
    int surplus = 0;
    scanf("%d", &length);
    for (int i = 0; i < length; i++) {
      scanf("%d", &disk);
      surplus += i % 2 ? disk : -disk;
    }
    puts(length % 2 || abs(surplus) <= 1 ? "YES" : "NO");
  }
}
