import random

random.seed(1)
n: int = 500000
print(n)
print(*(random.randint(1, 10**9) for _ in range(n)))
