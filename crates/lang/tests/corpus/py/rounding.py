for x in [0.5, 1.5, 2.5, -0.5, -1.5, 2.6, -2.6]:
    print(x, round(x), int(x))
print(round(2.675, 2), round(1.005, 2), round(3.14159, 3), round(2.5, 0))
print(round(1234, -2), round(1250, -2), round(7, 2), round(0.125, 2))
