print(100, 1000)
