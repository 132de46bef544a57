var ages = new Dictionary<string, int> { ["a"] = 1, ["b"] = 2, ["c"] = 3 };
ages.Remove("a");
ages["d"] = 4;
foreach (var pair in ages) Console.WriteLine(pair);
