int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
Console.WriteLine(grid.Length + " " + grid.GetLength(0) + " " + grid.GetLength(1));
int[,] turned = new int[3, 2];
for (int r = 0; r < grid.GetLength(0); r++)
    for (int c = 0; c < grid.GetLength(1); c++)
        turned[c, r] = grid[r, c];
foreach (int cell in turned) Console.Write(cell);
