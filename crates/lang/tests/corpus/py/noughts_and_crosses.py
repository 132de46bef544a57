board = [[" " for column in range(3)] for row in range(3)]

def has_won(mark):
    for i in range(3):
        if board[i][0] == board[i][1] == board[i][2] == mark:
            return True
        if all(board[r][i] == mark for r in range(3)):
            return True
    return board[1][1] == mark and (board[0][0] == board[2][2] == mark or board[0][2] == board[2][0] == mark)

player = "X"
while True:
    row, column = divmod(int(input()) - 1, 3)
    if board[row][column] != " ":
        print("Taken")
        continue
    board[row][column] = player
    if has_won(player):
        break
    player = "O" if player == "X" else "X"
for line in board:
    print("|".join(line))
print(player, "wins")
