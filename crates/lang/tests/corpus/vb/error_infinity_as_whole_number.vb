Module Program
    Sub Main()
        Dim total As Integer = 10, count As Integer = 0
        Dim average As Integer = total / count
    End Sub
End Module
