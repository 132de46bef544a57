point = (3, 4)
x, y = point
print(point, x, y, point[0], len(point), point + (5,), 4 in point)

def limits(values):
    return min(values), max(values)

low, high = limits([4, 9, 2])
print(low, high, limits([1]))
