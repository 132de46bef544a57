print(["a", 1, 2.0, True, None], [[1, 2], []], ("x",), (), {"k": [1], 2: (3, 4)})
print(["it's", 'say "hi"', "line\n", "back\\slash"])
print(str([1, 2]) + "!", f"{[0.1, 1e20]}")
