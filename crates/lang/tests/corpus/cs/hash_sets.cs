var seen = new HashSet<int>();
foreach (int n in new[] { 3, 1, 3, 2 }) Console.Write(seen.Add(n) + " ");
Console.WriteLine(seen.Count + " " + seen.Contains(2) + " " + string.Join(",", seen));
