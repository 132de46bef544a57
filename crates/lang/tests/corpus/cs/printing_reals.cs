double[] values = { 1.0, 2.50, 0.1 + 0.2, 1.0 / 3, 1e14, 1e15, 1e16, 1.5e300, 0.0001, 0.00001, -0.0, 100 * 1.15 };
foreach (double value in values) Console.WriteLine(value);
double zero = 0;
Console.WriteLine(1 / zero);
Console.WriteLine(-1 / zero);
Console.WriteLine(zero / zero);
Console.WriteLine(Math.Sqrt(-1));
