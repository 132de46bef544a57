rows = [("b", 2), ("a", 2), ("c", 1)]
print(sorted(rows, key=lambda r: r[1]), sorted(rows, key=lambda r: r[1], reverse=True), sorted(rows), max(rows, key=lambda r: r[1]))
print(sorted({"b": 1, "a": 2}), sorted("Hello World"), list(enumerate("ab")), list(range(5))[::-1], range(10)[2], list(reversed(range(3))))
