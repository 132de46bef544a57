Module Program
    Function Factorial(n As Integer) As Long
        If n <= 1 Then
            Factorial = 1
        Else
            Factorial = n * Factorial(n - 1)
        End If
    End Function

    Sub Hanoi(n As Integer, start As String, finish As String, spare As String)
        If n = 0 Then Exit Sub
        Hanoi(n - 1, start, spare, finish)
        Console.WriteLine($"disc {n} {start} -> {finish}")
        Hanoi(n - 1, spare, finish, start)
    End Sub

    Sub Main()
        Console.WriteLine(Factorial(20))
        Hanoi(3, "A", "C", "B")
    End Sub
End Module
