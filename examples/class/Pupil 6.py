move = input("1 or 2? ")
if move == "1" or move == "2":
    pos = pos + int(move)
if pos > lastPos:
    pos = 0
if row[pos] == "X":
    print("Bad move")
    pos = 0
