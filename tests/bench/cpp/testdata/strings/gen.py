import random

random.seed(1)
n: int = 20000
print(n)
for _ in range(n):
    print(*("".join(random.choices("abcdefghij", k=random.randint(3, 12))) for _ in range(10)))
