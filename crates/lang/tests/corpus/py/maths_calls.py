import math
from math import sqrt, pi

print(sqrt(16), math.sqrt(2), round(pi, 4), math.floor(-2.5), math.ceil(2.1), math.trunc(-2.7))
print(math.pow(2, 3), pow(2, 3), pow(2, 10, 7), abs(-3), abs(-3.0), math.factorial(6), math.gcd(12, 18))
print(round(math.sin(math.radians(30)), 6), math.log10(1000), math.log2(8), round(math.log(math.e), 6))
print(min(3, 1.5), max(2, 2.0), max("a", "B"), sum([1, 2.5]))
