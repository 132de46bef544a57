int big = int.MaxValue;
big++;
Console.WriteLine(big);
int factorial = 1;
long wide = 1;
for (int n = 1; n <= 21; n++)
{
    factorial *= n;
    wide *= n;
    if (n == 12 || n == 13 || n >= 20) Console.WriteLine(n + " " + factorial + " " + wide);
}
int million = 1000000;
long late = million * million;
long early = (long)million * million;
Console.WriteLine(late + " " + early + " " + (int)early + " " + long.MaxValue);
