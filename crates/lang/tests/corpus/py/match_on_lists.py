for line in ["go north", "look", "take red key"]:
    match line.split():
        case ["go", direction]:
            print("going", direction)
        case ["look"]:
            print("looking")
        case [verb, *rest]:
            print(verb, rest)
