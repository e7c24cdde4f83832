import random

random.seed(1)
n: int = 450000
print(n)
for _ in range(n):
    print(random.randint(0, 2000), random.randint(0, 2000), "".join(random.choices("abcdefghij", k=6)))
