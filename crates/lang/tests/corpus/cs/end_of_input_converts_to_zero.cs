Console.WriteLine(Convert.ToInt32(Console.ReadLine()));
Console.WriteLine(int.Parse(Console.ReadLine()));
