items = [1]
for i in len(items):
    print(i)
