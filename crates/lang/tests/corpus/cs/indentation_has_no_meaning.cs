int x = 1;
if (x > 5)
    Console.WriteLine("big");
    Console.WriteLine("always shown");
if (x > 0)
    if (x > 5) Console.WriteLine("both");
else Console.WriteLine("belongs to the inner if");
if (x > 5);
{
    Console.WriteLine("the semicolon ended the if");
}
