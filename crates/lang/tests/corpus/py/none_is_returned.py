def show(x):
    print(x)

result = show(1)
print(result, result is None, result == None, print("inner"))
print(result + 1)
