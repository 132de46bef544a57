for value in [0, 1, -1, 0.0, 0.1, "", " ", "0", "False", [], [0], {}, (), None]:
    if value:
        print(repr(value), "is true")
    else:
        print(repr(value), "is false")
