Module Program
    Sub Main()
        Dim a As Integer = 7, b As Integer = 2
        Console.WriteLine(Math.Floor(a / b) & " " & Math.Round(a / b) & " " & Math.Floor(a) & " " & Int(a / b) & " " & Int(a) & " " & Math.Round(a, 1) & " " & Math.Truncate(-a / b))
        Console.WriteLine(a / b = Int(a / b))
        Console.WriteLine(10 ^ 15 & " " & 2 ^ 64 & " " & a Mod 2.5)
    End Sub
End Module
