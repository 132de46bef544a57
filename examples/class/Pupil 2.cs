    Console.Write("How far? ")
    int jump = int.Parse(Console.ReadLine());
    if (jump == 1 || jump == 2)
    {
        pos = pos + jump;
    }
    if (row[pos] == "X" || pos > lastPos)
    {
        Console.WriteLine("Bad move");
        pos = 0;
    }
}
