var list = new List<int> { 1, 2 };
var big = list.Where(n => n > 1);
list.Add(3);
Console.WriteLine(big.Count());
