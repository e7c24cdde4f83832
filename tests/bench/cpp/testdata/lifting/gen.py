import random

random.seed(1)
n: int = 200000
print(n)
for _ in range(n):
    print(random.randint(1, n), random.randint(1, n), random.randint(1, 10**6))
