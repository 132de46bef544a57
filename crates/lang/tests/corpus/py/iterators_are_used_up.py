numbers = map(int, ["1", "2"])
print(list(numbers), list(numbers))
pairs = zip("ab", [1, 2])
print(next(pairs), list(pairs))
