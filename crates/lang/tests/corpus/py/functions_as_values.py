def twice(f, x):
    return f(f(x))

print(twice(lambda n: n * 3, 2))
print(list(map(str, [1, 2])), list(filter(lambda n: n % 2, range(6))))
