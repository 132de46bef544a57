def check(n):
    print("check", n)
    return n > 1

print(any(check(n) for n in [1, 2, 3]))
print(next(n for n in range(10) if n * n > 20))
