int total = 10, count = 0;
Console.WriteLine((double)total / count > 1);
Console.WriteLine(total / count);
