Module Program
    Enum Suit
        Clubs
        Hearts
        Spades = 5
    End Enum

    Sub Main()
        Dim card As Suit = Suit.Hearts
        Console.WriteLine(card)
        Console.WriteLine(card.ToString() & " " & card & " " & (card = Suit.Clubs) & $" {Suit.Spades}")
    End Sub
End Module
