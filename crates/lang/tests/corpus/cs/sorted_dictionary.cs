var ages = new SortedDictionary<string, int> { { "b", 2 }, { "a", 1 } };
foreach (var pair in ages) Console.WriteLine(pair.Key + pair.Value);
