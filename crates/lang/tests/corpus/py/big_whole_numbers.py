print(2 ** 31, 2 ** 63, 2 ** 64, 2 ** 100)
factorial = 1
for n in range(1, 31):
    factorial *= n
print(factorial, len(str(factorial)))
print(factorial // 10 ** 20, factorial % 1000003, -factorial // 7)
print(int("123456789012345678901234567890") + 1, 10 ** 20 / 4)
