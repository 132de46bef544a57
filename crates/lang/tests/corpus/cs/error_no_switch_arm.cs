int n = 3;
Console.WriteLine(n switch { 1 => "one", 2 => "two" });
