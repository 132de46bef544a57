Console.WriteLine(new List<int>().Sum());
Console.WriteLine(new List<int>().Average());
