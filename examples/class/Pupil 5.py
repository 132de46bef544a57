get the move from the player
if it is 1 or 2 then move that far
if pos > lastPos or row[pos] == "X":
    print("Bad move")
    pos = 0
