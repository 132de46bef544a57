Module Program
    Sub Main()
        Dim s As String = "  Hello, World  ".Trim()
        Console.WriteLine($"{s.Length} {s(4)} {s.Chars(0)} {s.IndexOf("o")} {s.LastIndexOf("o")} {s.IndexOf("z")}")
        Console.WriteLine($"{s.Substring(7)}|{s.Substring(1, 3)}|{s.Replace("l", "LL")}|{s.ToUpper}|{s.ToLower()}")
        Console.WriteLine($"{s.Contains("World")} {s.StartsWith("he")} {s.EndsWith("d")} {s.Insert(5, "!")} {s.Remove(0, 7)}")
        Console.WriteLine("ab".PadLeft(4) & "ab".PadRight(4, "."c) & New String("="c, 3) & String.IsNullOrEmpty(""))
    End Sub
End Module
