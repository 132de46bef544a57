import copy
grid = [[0], [0]]
shallow = grid[:]
deep = copy.deepcopy(grid)
grid[0][0] = 1
print(shallow, deep)
