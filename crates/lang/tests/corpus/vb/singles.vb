Module Program
    Sub Main()
        Dim third As Single = 1 / 3
        Dim price As Single = 19.99
        Console.WriteLine(third)
        Console.WriteLine(price * 3)
        Console.WriteLine(CDbl(price))
        Console.WriteLine(CSng("2.5") / 2)
    End Sub
End Module
