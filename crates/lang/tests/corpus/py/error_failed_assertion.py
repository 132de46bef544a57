assert 1 + 1 == 2
print("fine")
assert 1 + 1 == 3, "sums are wrong"
