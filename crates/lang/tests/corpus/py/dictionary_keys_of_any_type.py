d = {1: "int", (0, 1): "tuple", "1": "text"}
d[1.0] = "real"
d[True] = "bool"
d[0, 1] += "!"
print(d, dict(a=1), dict([("x", 2)]))
d.setdefault("list", []).append(3)
print(d.pop("none", 0), d.copy() == d, d.popitem(), dict.fromkeys("ab", 0))
d[[1]] = 2
