int celsius = 37;
Console.WriteLine(celsius * 9 / 5 + 32);
Console.WriteLine(9 / 5 * celsius + 32);
Console.WriteLine(celsius * (9f / 5) + 32);
Console.WriteLine(celsius * 9 / 5d + 32);
Console.WriteLine((float)celsius / 3);
Console.WriteLine(-celsius / 2 + (celsius) - 1);
