class Program
{
    int total;
    void Add(int n) { total += n; }

    static void Main()
    {
        Program game = new Program();
        game.Add(2);
        game.Add(3);
        Console.WriteLine(game.total);
    }
}
