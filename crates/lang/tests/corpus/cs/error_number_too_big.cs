Console.WriteLine(int.Parse("2147483647"));
Console.WriteLine(int.Parse("2147483648"));
