def greet(name, greeting="Hello", mark="!"):
    """Builds a greeting."""
    return greeting + ", " + name + mark

def area(width: float, height: float = 1) -> float:
    return width * height

def nothing():
    pass

print(greet("you"), greet("you", "Hi"), greet(mark="?", name="me"), area(2.5), nothing())
