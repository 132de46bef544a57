class Program
{
    const int Bonus = 5;
    static int score;
    static string[] names = { "first", "second" };

    static void Add(int points)
    {
        if (points < 0) return;
        score += points + Bonus;
    }

    public static void Main(string[] args)
    {
        Add(1);
        Add(-1);
        int score = 100;
        Console.WriteLine(score + " " + Program.score + " " + names[1]);
    }
}
