decimal price = 2.50m;
Console.WriteLine(price);
Console.WriteLine(price * 3);
Console.WriteLine(0.1m + 0.2m == 0.3m);
Console.WriteLine(10m / 4);
Console.WriteLine(10m / 3);
Console.WriteLine(Math.Round(2.675m, 2));
Console.WriteLine(Convert.ToDecimal("1.10") + 1);
Console.WriteLine((price * 1.2m).ToString("0.00"));
