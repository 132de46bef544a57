for action in [lambda: [][0], lambda: {}[0], lambda: 1 % 0]:
    try:
        action()
    except LookupError:
        print("lookup")
    except ArithmeticError:
        print("arithmetic")
try:
    print(missing)
except NameError:
    print("no such name")
