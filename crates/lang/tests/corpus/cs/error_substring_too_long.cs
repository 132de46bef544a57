Console.WriteLine("hello".Substring(2, 3));
Console.WriteLine("hello".Substring(2, 4));
