print(17)
