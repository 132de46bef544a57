a = [0, 1, 2]
i = 0
i, a[i] = 2, 9
print(i, a)
a[a[1]], a[1] = 5, 7
print(a)
x = y = []
x.append(1)
print(y)
x += "ab"
print(y)
