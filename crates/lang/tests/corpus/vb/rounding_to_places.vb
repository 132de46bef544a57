Module Program
    Sub Main()
        Console.WriteLine(Math.Round(3.14159, 2) & " " & Math.Round(2.675, 2) & " " & Math.Round(0.125, 2))
        Console.WriteLine(Math.Round(2.5, MidpointRounding.AwayFromZero))
        Console.WriteLine(Math.Truncate(-2.7))
    End Sub
End Module
