word = "python"
print(word[0], word[-1], word[-6])
cells = [10, 20, 30]
cells[-1] = 99
print(cells, cells[-2], cells[len(cells) - 1])
