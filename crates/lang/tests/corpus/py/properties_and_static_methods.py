class Circle:
    def __init__(self, radius):
        self._radius = radius

    @property
    def diameter(self):
        return self._radius * 2

    @staticmethod
    def unit():
        return Circle(1)

print(Circle(4).diameter, Circle.unit().diameter)
