int[,] grid = new int[3, 2];
Console.WriteLine(grid[2, 1]);
Console.WriteLine(grid[0, 2]);
