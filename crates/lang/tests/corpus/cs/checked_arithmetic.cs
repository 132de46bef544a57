int big = int.MaxValue;
Console.WriteLine(unchecked(big + 1));
Console.WriteLine(checked(big + 1));
