def check(name, result):
    print("checking", name)
    return result

print(check("a", False) and check("b", True))
print(check("c", True) or check("d", True))
print(check("e", False) & check("f", True))
cells = [1, 2]
i = 2
print(i < len(cells) and cells[i] == 0)
