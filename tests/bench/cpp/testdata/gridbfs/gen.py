import random

random.seed(1)
n: int = 1400
print(n)
for row in range(n):
    print("".join("#" if row and random.random() < 0.15 else "." for _ in range(n)))
