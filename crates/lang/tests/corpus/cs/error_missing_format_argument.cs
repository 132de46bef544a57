Console.WriteLine("{0} and {1}", 1);
