Module Program
    Sub Main()
        Dim n As Integer = 10
        n += 5
        n -= 3
        n *= 2
        n \= 5
        n ^= 3
        Dim text As String = "n"
        text &= n
        text += "!"
        Console.WriteLine(text)
    End Sub
End Module
