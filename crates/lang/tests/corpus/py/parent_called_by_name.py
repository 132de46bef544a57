class Vehicle(object):
    def __init__(self, wheels):
        self._wheels = wheels
    def __str__(self):
        return type(self).__name__ + " with " + str(self._wheels)

class Bike(Vehicle):
    def __init__(self):
        Vehicle.__init__(self, 2)
    def __str__(self):
        return super().__str__() + "!"

print(Bike(), str(Vehicle(4)), "%s" % Bike(), f"{Bike()}", hasattr(Bike(), "_wheels"))
