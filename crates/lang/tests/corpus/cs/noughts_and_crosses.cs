char[,] board = new char[3, 3];
for (int i = 0; i < 9; i++) board[i / 3, i % 3] = '.';
char player = 'X';
while (true)
{
    int square = Convert.ToInt32(Console.ReadLine()) - 1;
    if (board[square / 3, square % 3] != '.')
    {
        Console.WriteLine("Taken");
        continue;
    }
    board[square / 3, square % 3] = player;
    if (HasWon()) break;
    player = player == 'X' ? 'O' : 'X';
}
for (int r = 0; r < 3; r++) Console.WriteLine("{0}|{1}|{2}", board[r, 0], board[r, 1], board[r, 2]);
Console.WriteLine(player + " wins");

bool Line(int r, int c, int down, int across)
{
    return board[r, c] == player && board[r + down, c + across] == player && board[r + 2 * down, c + 2 * across] == player;
}

bool HasWon()
{
    for (int i = 0; i < 3; i++)
        if (Line(i, 0, 0, 1) || Line(0, i, 1, 0)) return true;
    return Line(0, 0, 1, 1) || Line(0, 2, 1, -1);
}
