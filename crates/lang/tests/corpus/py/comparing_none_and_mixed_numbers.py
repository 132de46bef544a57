best = None
for mark in [3, 9.5, 4]:
    if best == None or mark > best:
        best = mark
print(best, 1 == 1.0, [1] == [1.0], 0.1 + 0.2 == 0.3, 10 ** 20 == 1e20, int(True), -7 // 2.0, round(-0.4), round(2.5, None))
print(None < 1)
