Module Program
    Sub Main()
        Dim a As Integer = 1, b As Integer = 5
        a = b = 5
        Console.WriteLine(a & " " & b)
        Dim same As Boolean = a = b
        Console.WriteLine(same)
    End Sub
End Module
