bool done = false;
Console.WriteLine(done);
Console.WriteLine("Done: " + !done);
Console.WriteLine($"{3 > 2} {done.ToString().ToLower()} {Convert.ToInt32(true)} {bool.Parse("true")} {done ^ true}");
