Random random = new Random();
int low = 99, high = 0;
for (int i = 0; i < 300; i++)
{
    int roll = random.Next(1, 7);
    low = Math.Min(low, roll);
    high = Math.Max(high, roll);
}
Console.WriteLine(low + " " + high + " " + random.Next(1) + " " + (random.NextDouble() < 1));
Console.WriteLine(new Random(5).Next(1000000) == new Random(5).Next(1000000));
