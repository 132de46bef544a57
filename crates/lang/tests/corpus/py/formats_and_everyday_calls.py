import math, random
from math import pi, sqrt as root
def area(r=1): return pi * r ** 2
print(f"{area(2):8.2f}|{root(16)!r}|{'x':*^7}|{1234567.891:,.1f}|{0.256:.1%}|{255:08b}|{255:#x}|{42:+d}|{3.0:g}")
print("%5s|%-5d|%05.1f|%%|%x" % ("ab", 3, 2.345, 255), "{0}{1}{0} {n:>4}".format("a", "b", n=7))
print(round(2.5), round(3.5), round(2.675, 2), round(1234, -2), 7 // -2, -7 % 3, 2 ** -1, divmod(-7, 2), 1e16, 1e-5, 10 / 4)
s = "Hello, World"
print(s[::-1], s[-5:], s[2:100], s.swapcase(), s.center(16, "-"), s.partition(","), s.rfind("o"), s.title().istitle())
print(int("101", 2), bin(10)[2:].zfill(8), hex(200), oct(9), int(-3.9), int(" 7 "), float("1e3"), bool("False"), str(None))
print(sorted({"b": 2, "a": 3}.items(), key=lambda kv: -kv[1]), list(zip("ab", range(5))), list(enumerate("xy", 1)))
print(math.ceil(-2.5), math.floor(-2.5), math.gcd(12, 18), math.factorial(20), math.isqrt(17), math.log(100, 10), math.hypot(3, 4))
print(*range(3), sep=", ", end=".\n")
x = y = [0] * 3; x[0] = 1; print(y, x is y, [[0] * 2] * 2)
print(type(3).__name__, type("a") == str, isinstance(2.0, (int, float)), type([]))
