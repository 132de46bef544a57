int total = 1;
int Total = 2;
Console.WriteLine(total + " " + Total);
