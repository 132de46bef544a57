print(16 ** 0.5, 27 ** (1 / 3), 10 ** -2, 0 ** 0, 2 ** 0.5 * 2 ** 0.5, (2.0).is_integer(), 5 % 1 == 0)
import math
print(math.isqrt(17), math.hypot(3, 4), math.log(8, 2), math.fabs(-2), math.isclose(0.1 + 0.2, 0.3), math.degrees(math.pi), math.exp(0))
