for i in range(3):
    print(i, end=" ")
print("last", i)
for i in range(10, 0, -3):
    print(i, end=" ")
for i in range(5, 5):
    print("never")
for i in range(3):
    i += 10
    print(i, end=" ")
print(list(range(2, 11, 4)), range(5), len(range(0, 10, 3)), 4 in range(4))
