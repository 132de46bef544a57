def add():
    print("adding")

def leave():
    raise SystemExit

menu = {"1": add, "2": leave}
while True:
    menu.get(input("> "), lambda: print("?"))()
