string[] names = new string[2];
Console.WriteLine(names[0].Length);
