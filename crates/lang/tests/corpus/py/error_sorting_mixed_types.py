print(sorted([3, "1"]))
