print(300)
