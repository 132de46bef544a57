class Car:
    def __init__(self, make, price):
        self.make = make
        self.price = price

cars = [Car("small", 8000), Car("large", 21000), Car("medium", 12500)]
cars[0].price -= 500
dearest = cars[0]
for car in cars:
    if car.price > dearest.price:
        dearest = car
print(dearest.make, [car.price for car in cars])
