Console.WriteLine($"{Math.Clamp(12, 0, 10)} {Math.Log(8, 2)} {Math.Log2(8)} {Math.Exp(0)} {Math.Pow(10, 15)} {Math.Pow(2, 64)}");
int a = 7, b = 2;
Console.WriteLine($"{Math.Round((double)a / b)} {Math.Ceiling((decimal)a / b)} {double.IsNaN(0.0 / 0)} {double.MaxValue} {(int)Math.Pow(5, 2)}");
