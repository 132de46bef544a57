int code = Console.Read();
Console.WriteLine(code);
Console.WriteLine((char)Console.Read());
Console.WriteLine(Console.ReadLine());
