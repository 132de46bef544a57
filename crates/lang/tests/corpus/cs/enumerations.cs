class Program
{
    enum Suit { Clubs, Hearts, Spades = 5 }

    static void Main()
    {
        Suit suit = Suit.Hearts;
        Console.WriteLine(suit + " " + (int)suit + " " + (Suit)5 + " " + (suit == Suit.Clubs));
        switch (suit)
        {
            case Suit.Hearts: Console.WriteLine("red"); break;
            default: Console.WriteLine("black"); break;
        }
    }
}
