(int low, int high) Limits(int[] values) => (values.Min(), values.Max());

var (a, b) = Limits(new[] { 4, 9, 2 });
var both = Limits(new[] { 1, 5 });
(string, int) pair = ("x", 3);
Console.WriteLine($"{a} {b} {both.high} {pair.Item1} {pair}");
