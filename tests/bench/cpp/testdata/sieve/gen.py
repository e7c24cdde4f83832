print(10**7)
