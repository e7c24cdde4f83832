print(8000000)
