class Stack:
    def __init__(self, size):
        self.__items = [None] * size
        self.__top = -1
    def push(self, v):
        if self.__top + 1 == len(self.__items):
            raise OverflowError("full")
        self.__top += 1
        self.__items[self.__top] = v
    def __len__(self): return self.__top + 1
    def __str__(self): return str(self.__items[:len(self)])
s = Stack(2)
try:
    for i in range(3): s.push(i)
except OverflowError as e:
    print("Error:", e, s)
finally:
    print(len(s))
for bad in ["abc", "", "3.5"]:
    try: int(bad)
    except ValueError as e: print(e)
try: print([1][2])
except (IndexError, KeyError) as e: print(type(e).__name__, e)
try: print({}["k"])
except Exception as e: print(repr(e), e)
try: print("a" + 1)
except TypeError as e: print(e)
try: print(1 % 0)
except ZeroDivisionError as e: print(e)
total = 0
def add(n):
    total += n
add(1)
