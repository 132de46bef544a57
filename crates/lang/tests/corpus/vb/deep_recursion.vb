Module Program
    Function Total(n As Integer) As Integer
        If n = 0 Then Return 0 Else Return n + Total(n - 1)
    End Function

    Sub Main()
        Console.WriteLine(Total(3000))
    End Sub
End Module
