int a = 1, b = 2, c = 3, d = 0;
bool[] results = { a < b, c > d };
Console.WriteLine(results[0] + " " + (a < b && c > d) + " " + Math.Max(a < b ? 1 : 0, c > d ? 2 : 3));
