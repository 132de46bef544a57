Console.WriteLine(new string[1]);
Console.WriteLine(new int[2, 2]);
Console.WriteLine(new List<int> { 1 });
Console.WriteLine("letters: " + "ab".ToCharArray());
Console.WriteLine(5.GetType() + " " + "a".GetType().Name + " " + 2.5.GetType());
