names = ["red", "green", "blue"]
counts = [4, 7]
for i, name in enumerate(names):
    print(i, name)
for i, letter in enumerate("ab", start=1):
    print(i, letter)
for name, count in zip(names, counts):
    print(name, count)
for name in reversed(names):
    print(name)
print(list(zip(names, counts)), dict(zip(names, counts)))
