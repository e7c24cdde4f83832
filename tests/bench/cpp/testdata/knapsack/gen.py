import random

random.seed(1)
n: int = 500
print(n, 100000)
for _ in range(n):
    print(random.randint(10, 1000), random.randint(1, 10**6))
