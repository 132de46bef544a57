grid = [[1, 2, 3], [4, 5, 6]]
print([list(row) for row in zip(*grid[::-1])])
print([sum(row) for row in grid], max(max(row) for row in grid), sum(grid, []))
for a, (b, c) in [(1, (2, 3))]:
    print(a, b, c)
