from math import gcd

a, b, c = map(int, input().split())
thirds, rest = divmod((a + b + c) // gcd(a, gcd(b, c)), 3)
print(int(rest == 0 and thirds & (thirds - 1) == 0))
