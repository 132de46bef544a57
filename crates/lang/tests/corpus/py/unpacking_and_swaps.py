a, b = 1, 2
a, b = b, a + b
x = y = 0
print(a, b, x, y)
items = [3, 1, 2]
items[0], items[2] = items[2], items[0]
first, *rest = items
print(first, rest)
day, month, year = "25/12/2024".split("/")
print(year, month, day)
