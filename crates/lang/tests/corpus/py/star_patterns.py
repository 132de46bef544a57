n = 3
for i in range(1, n + 1):
    print(" " * (n - i) + "*" * (2 * i - 1))
for i in range(n, 0, -1):
    print(i * str(i), "\t", end="|")
print("\n" + "-".center(5, "="), 2 * [0] + [1] * 2, "ab" * 0 == "")
