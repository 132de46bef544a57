Console.WriteLine(Tools.Sum(1, 2, 3) + Tools.Sum() + Tools.Limit);

static class Tools
{
    public const int Limit = 10;
    public static int Sum(params int[] values)
    {
        int total = 0;
        foreach (int value in values) total += value;
        return total;
    }
}
