import random

random.seed(1)
n: int = 100000
m: int = 300000
print(n, m)
for _ in range(m):
    print(random.randint(0, n - 1), random.randint(0, n - 1), random.randint(1, 10**6))
