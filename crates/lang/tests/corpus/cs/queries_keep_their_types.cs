int[] marks = { 3, 4, 8 };
var halves = marks.Select(m => m / 2).ToArray();
var names = new[] { "bb", "a" }.OrderBy(s => s.Length).ToList();
Console.WriteLine(marks.Sum() / marks.Length + " " + marks.Average() / 2 + " " + halves[0] / 2 + " " + (names[0][0] + 1) + " " + marks.Max() / 3);
Console.WriteLine(string.Concat("hello".OrderBy(c => c)) + "hello".Distinct().Count() + "a1b2".Where(char.IsDigit).Sum(c => c - '0'));
