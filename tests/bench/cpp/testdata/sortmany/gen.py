print(200000)
