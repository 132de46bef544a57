value = input()
print(type(value) is str, type(value) == "str", value == int, value is not None, type(5 / 1).__name__, type(value) != int)
print(value == "1" or "2", value in "123", value in range(3), [value] == ["1"], not value == "1")
