Console.WriteLine("{0} + {1} = {2}", 1, 2.5, 1 + 2.5);
Console.WriteLine("{1}{0}{1}", "a", 'b');
Console.WriteLine(string.Format("{0,-8}|{1,6:F2}|{2}", "pen", 1.5, true));
Console.Write("{0:N0}\n", 1234567);
Console.WriteLine("{0} stays as it is with no arguments");
