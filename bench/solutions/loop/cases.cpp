#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int t;
  for (std::cin >> t; t > 0; t--) {
    int n;
    std::cin >> n;
    long long sum = 0;
    for (int value; n-- > 0 && std::cin >> value;) sum += value;
    std::cout << sum << '\n';
  }
}
