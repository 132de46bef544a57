Console.WriteLine("tab\there\nnext \\ \"quoted\"");
Console.WriteLine(@"C:\folder ""verbatim""");
Console.WriteLine('\'' + " " + '\u0041' + " £5 " + "£5".Length);
