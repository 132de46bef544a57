int n = 3;
Console.WriteLine($@"a\{n}
""b""");
Console.WriteLine($"{n}{{{n}}} {"in" + "ner"} {n + 1:00} {n:0.0%} {n.ToString("D2")}");
Console.WriteLine("{{0}} {0}", n);
Console.WriteLine("{{0}}");
