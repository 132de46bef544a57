Console.WriteLine($"{Math.Sqrt(16)} {Math.Sqrt(2)} {Math.Pow(2, 10)} {Math.Pow(2, -1)} {Math.Abs(-3)} {Math.Abs(-3.5)}");
Console.WriteLine($"{Math.Max(3, 7) / 2} {Math.Max(3, 7.0) / 2} {Math.Min(-1, 1)} {Math.Sign(-9)} {Math.PI}");
Console.WriteLine($"{Math.Round(Math.Sin(Math.PI / 6), 6)} {Math.Log10(1000)} {Math.Round(Math.Log(Math.E), 6)}");
