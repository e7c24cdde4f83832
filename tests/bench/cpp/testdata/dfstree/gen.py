import random

random.seed(1)
n: int = 500000
print(n)
for child in range(1, n):
    print(random.randint(0, child - 1), child)
