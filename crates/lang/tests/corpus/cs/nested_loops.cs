for (int row = 1; row <= 4; row++)
{
    for (int column = 1; column <= 4; column++)
    {
        if (column > row) break;
        Console.Write($"{row * column,4}");
    }
    Console.WriteLine();
}
