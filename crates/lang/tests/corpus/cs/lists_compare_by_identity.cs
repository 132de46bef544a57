var a = new List<int> { 1 };
var b = new List<int>(a);
var rows = new List<List<int>> { a };
Console.WriteLine((a == b) + " " + rows.Contains(b) + " " + rows.Contains(a) + " " + new List<int>(10).Count);
var reals = new List<double> { 1, 2 };
reals.Add(3);
var prices = new Dictionary<string, double> { { "a", 1 } };
prices["b"] = 3;
Console.WriteLine(reals[2] / 2 + " " + reals.Contains(2) + " " + prices["a"] / 2 + " " + prices["b"] / 2);
