Module Program
    Sub Main()
        Dim total As Integer = 10, count As Integer = 0
        Console.WriteLine(total / count > 1)
        Console.WriteLine(total \ count)
    End Sub
End Module
