Console.ForegroundColor = ConsoleColor.Green;
Console.WriteLine("green");
Console.ResetColor();
System.Threading.Thread.Sleep(1);
Thread.Sleep(1);
System.Console.WriteLine("done");
