var rows = new List<List<int>>();
for (int r = 0; r < 2; r++) rows.Add(new List<int> { r, r + 1 });
rows[1][0] += 5;
var groups = new Dictionary<string, List<string>>();
groups["a"] = new List<string>();
groups["a"].Add("x");
List<int[]> moves = new List<int[]> { new int[] { 1, 2 } };
Console.WriteLine(rows[1][0] + groups["a"][0] + moves[0][1]);
