int Attempt()
{
    int n = 1;
    try { return n; }
    finally { n = 2; Console.WriteLine("finally"); }
}

Console.WriteLine(Attempt());
try { int.Parse("x"); }
finally { Console.WriteLine("cleaning up"); }
