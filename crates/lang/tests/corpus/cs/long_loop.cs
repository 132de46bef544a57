long total = 0;
for (int i = 1; i <= 300000; i++)
    if (i % 3 == 0 || i % 5 == 0) total += i;
Console.WriteLine(total);
