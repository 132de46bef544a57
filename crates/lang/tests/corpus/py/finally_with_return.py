def f():
    try:
        return "try"
    finally:
        print("finally")

print(f())
for i in range(3):
    try:
        if i == 1:
            break
    finally:
        print(i)
try:
    try:
        int("x")
    except ValueError:
        print("inner")
        raise
except Exception:
    print("outer")
