int[] a = Console.ReadLine().Split(' ').Select(int.Parse).ToArray();
int[] b = Array.ConvertAll(Console.ReadLine().Split(','), int.Parse);
Console.WriteLine(a.Sum() + " " + a.SequenceEqual(b) + " " + Enumerable.Range(1, 4).Sum() + string.Concat(Enumerable.Repeat("ab", 2)));
