string s = "  Hello, World  ";
Console.WriteLine($"{s.Trim()}|{s.TrimStart()}|{s.TrimEnd()}|{s.ToUpper()}|{s.ToLower()}");
s = s.Trim();
Console.WriteLine($"{s.Length} {s[4]} {s.IndexOf('o')} {s.IndexOf("o", 5)} {s.LastIndexOf('o')} {s.IndexOf("z")}");
Console.WriteLine($"{s.Substring(7)}|{s.Substring(1, 3)}|{s.Substring(12)}|{s.Replace("l", "LL")}|{s.Replace('o', '0')}");
Console.WriteLine($"{s.Contains("World")} {s.StartsWith("he")} {s.EndsWith("d")} {s.Insert(5, "!")} {s.Remove(5)} {s.Remove(0, 7)}");
Console.WriteLine("ab".PadLeft(4) + "ab".PadRight(4, '.') + new string('=', 3) + string.Empty);
Console.WriteLine(string.IsNullOrEmpty("") + " " + string.IsNullOrWhiteSpace(" a"));
