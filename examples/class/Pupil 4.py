while pos < lastPos:
    move = int(input("Move: "))
    if move == 1 or 2:
        pos = pos + move
    if row[pos] == "X":
        print("Bad move")
        pos = 0
    elif pos > lastPos:
        print("Bad move")
        pos = 0
