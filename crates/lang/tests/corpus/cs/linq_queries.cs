List<int> marks = new List<int> { 40, 85, 62, 85, 17 };
Console.WriteLine(string.Join(",", marks.Where(m => m > 50).Select(m => m / 10)));
Console.WriteLine(string.Join(",", marks.OrderByDescending(m => m).Distinct().Take(2).ToList()));
Console.WriteLine(marks.Count(m => m % 2 == 1) + " " + marks.Any(m => m < 20) + " " + marks.All(m => m < 20));
Console.WriteLine("abc123".Any(char.IsDigit) + " " + new string("abc".Reverse().ToArray()));
