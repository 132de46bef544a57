var counts = new Dictionary<char, int>();
foreach (char c in "mississippi")
{
    if (!counts.ContainsKey(c)) counts[c] = 0;
    counts[c] += 1;
}
foreach (var (letter, count) in counts.OrderByDescending(p => p.Value).ThenBy(p => p.Key))
    Console.WriteLine(letter + ": " + count);
int[] tally = new int[26];
tally['c' - 'a']++;
Console.WriteLine(tally[2] + " " + counts.GetValueOrDefault('z') + " " + counts.Keys.ToList()[0]);
