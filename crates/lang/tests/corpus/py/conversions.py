print(int("42"), int(" -7 "), int("+3"), int("007"), int(3.99), int(-3.99))
print(float("3"), float(" 2.50 "), float("1e3"), float(".5"), float(7))
print(str(12) + str(3.0), bool("False"), bool(""), list("abc"), tuple([1, 2]))
print(ord("A"), chr(98), chr(ord("a") + 25))
