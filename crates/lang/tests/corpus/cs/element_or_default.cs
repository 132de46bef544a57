int[] marks = { 4, 7 };
foreach (int i in new[] { -1, 1, 2 }) Console.WriteLine(marks.ElementAtOrDefault(i));
Console.WriteLine(new[] { "a" }.ElementAtOrDefault(1) is null);
