class Animal:
    def __init__(self, name):
        self.name = name

    def sound(self):
        return "..."

    def speak(self):
        print(self.name, "says", self.sound())

class Dog(Animal):
    def __init__(self, name, tricks):
        super().__init__(name)
        self.tricks = tricks

    def sound(self):
        return "woof"

for animal in [Animal("fish"), Dog("dog", 2)]:
    animal.speak()
    print(isinstance(animal, Dog))
