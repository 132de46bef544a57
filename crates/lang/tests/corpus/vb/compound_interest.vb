Module Program
    Sub Main()
        Dim balance As Double = 1000
        Dim exact As Decimal = 1000
        Dim rough As Single = 1000
        For n = 1 To 4
            balance *= 1.045
            exact = exact * 1.045
            rough *= 1.045
            Console.WriteLine("Year " & n & ": " & balance & " " & exact & " " & rough & " " & Math.Round(exact, 2) & " " & Math.Round(rough, 2) & " " & exact / 3)
        Next
    End Sub
End Module
