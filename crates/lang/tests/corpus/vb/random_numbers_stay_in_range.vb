Module Program
    Sub Main()
        Randomize()
        Dim generator As New Random()
        Dim low As Integer = 99, high As Integer = 0
        For i = 1 To 300
            Dim old As Integer = Int(Rnd() * 6) + 1
            Dim roll As Integer = generator.Next(1, 7)
            low = Math.Min(low, Math.Min(old, roll))
            high = Math.Max(high, Math.Max(old, roll))
        Next
        Console.WriteLine(low & " " & high)
    End Sub
End Module
