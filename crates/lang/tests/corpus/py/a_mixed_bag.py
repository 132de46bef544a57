import random
from dataclasses import dataclass
random.seed(7)
print(random.randint(1,100), random.random(), random.choice("abc"), random.sample(range(50),3))
@dataclass
class P:
    name: str
    mark: int = 0
class A:
    count = 0
    def __init__(self, v):
        self._v = v
        A.count += 1
    @property
    def v(self): return self._v
    @v.setter
    def v(self, x): self._v = x
    def __lt__(self, o): return self.v < o.v
    def __repr__(self): return f"A({self.v!r})"
class B(A):
    def __init__(self):
        super().__init__(3)
b = B(); b.v += 1
print(sorted([b, A(1)]), A.count, P("x"), P("x") == P("x", 0))
def counter():
    n = 0
    def inc():
        nonlocal n
        n += 1
        return n
    return inc
c = counter(); c(); print(c())
g = [[i*j for j in range(3)] for i in range(3)]
print(g, {k: v for k, v in zip("ab", [1,2])}, sum(x for r in g for x in r if x % 2 == 0), {3,1,20,9})
a, *rest = 1, 2, 3
print(a, rest, *rest, sep="|")
def f(x: list[int], y=2, *z, **k) -> int:
    """doc"""
    try:
        return x[y]
    except IndexError as e:
        print(e)
    finally:
        print("fin")
print(f([1]), f([1,2], y=1))
total = (1 +
         2)
print("%5.1f|%-3s|%03d" % (2.25, "a", 7), f"{total:>{4}}", 1 < total <= 3, "a" "b", 2**100)
for i, (p, q) in enumerate([(1,2)], 1): print(i, p, q)
while total: total -= 1
else: print("done")
max = max([1,2]); print(max)
