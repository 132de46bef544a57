var stock = new Dictionary<string, int> { { "pen", 3 }, { "ink", 0 } };
stock.Add("pad", 5);
stock["pen"]++;
stock["cap"] = 2;
foreach (KeyValuePair<string, int> pair in stock) Console.WriteLine(pair.Key + "=" + pair.Value);
Console.WriteLine(stock.ContainsKey("ink") + " " + stock.ContainsValue(9) + " " + stock.Remove("ink") + " " + stock.Count);
if (stock.TryGetValue("pad", out int pads)) Console.WriteLine(pads);
Console.WriteLine(string.Join(",", stock.Keys) + " " + stock.Values.Sum());
