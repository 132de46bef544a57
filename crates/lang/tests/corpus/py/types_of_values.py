for value in [1, 1.0, "1", True, [1], (1,), {1: 1}, None]:
    print(type(value))
print(type(3) == int, isinstance(3.0, float), isinstance("a", (int, str)), isinstance(True, int))
