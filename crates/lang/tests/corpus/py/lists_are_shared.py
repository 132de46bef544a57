a = [1, 2]
b = a
c = a.copy()
b.append(3)
print(a, b, c, a is b, a is c)
a += [4]
a = a + [5]
print(a, b)
grid = [[0] * 2] * 2
grid[0][0] = 1
print(grid)
