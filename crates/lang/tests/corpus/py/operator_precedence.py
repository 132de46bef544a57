print(2 + 3 * 4, (2 + 3) * 4, 10 - 4 - 3, 100 / 10 / 5)
print(2 ** 3 ** 2, -2 ** 2, (-2) ** 2, 2 ** -1)
print(17 // 5 * 5 + 17 % 5, -3 % 5, 2 * 7 % 4)
print(not 1 == 2, True or False and False, not True or True)
