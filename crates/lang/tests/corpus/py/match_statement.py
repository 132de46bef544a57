for command in ["n", "south", "quit", 3, 12]:
    match command:
        case "n" | "north":
            print("Going north")
        case "s" | "south":
            print("Going south")
        case "quit":
            print("Bye")
        case number if number > 10:
            print("Too big:", number)
        case _:
            print("Unknown")
