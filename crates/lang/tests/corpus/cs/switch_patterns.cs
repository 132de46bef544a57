foreach (int mark in new[] { 100, 75, 41, 3, 0 })
{
    string grade = mark switch
    {
        100 => "perfect",
        >= 70 => "good",
        >= 40 and < 70 => "pass",
        1 or 2 or 3 => "tiny",
        _ => "none"
    };
    Console.WriteLine(grade + " " + (mark is > 0 and < 50));
    switch (mark)
    {
        case > 90: Console.WriteLine("top"); break;
        case int n when n % 2 == 1: Console.WriteLine("odd"); break;
    }
}
