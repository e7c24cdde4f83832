import random

random.seed(1)
cases: int = 20000
print(cases)
for _ in range(cases):
    n: int = random.randint(1, 30)
    print(n)
    print(*(random.randint(1, 10**9) for _ in range(n)))
    print("".join(random.choices("abcdefgh", k=n)))
