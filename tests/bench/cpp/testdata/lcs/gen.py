import random

random.seed(1)
n: int = 2500
print(n)
for _ in range(2):
    print("".join(random.choices("acgt", k=n)))
