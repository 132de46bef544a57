bool Check(string name, bool result)
{
    Console.WriteLine("checking " + name);
    return result;
}

Console.WriteLine(Check("a", false) && Check("b", true));
Console.WriteLine(Check("c", true) || Check("d", true));
Console.WriteLine(Check("e", false) & Check("f", true));
Console.WriteLine(Check("g", true) | Check("h", true));
