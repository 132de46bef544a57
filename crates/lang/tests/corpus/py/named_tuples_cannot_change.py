from collections import namedtuple
Point = namedtuple("Point", "x, y")
p = Point(1, 2)
print({p: 1}, p * 2, tuple(p), list(p))
p.x = 5
