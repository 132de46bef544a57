var list = new List<int>(new[] { 5, 2, 8, 3 });
Console.WriteLine(list.Find(n => n > 5) + " " + list.FindIndex(n => n < 3) + " " + list.Exists(n => n == 4) + " " + list.FindAll(n => n > 2).Count);
list.Sort((a, b) => b.CompareTo(a));
list.RemoveAll(n => n == 3);
list.ForEach(n => Console.Write(n + " "));
Console.WriteLine(list.FirstOrDefault(n => n > 99) + " " + list.Sum(n => n * 0.5) + " " + list.Skip(1).ElementAt(0));
