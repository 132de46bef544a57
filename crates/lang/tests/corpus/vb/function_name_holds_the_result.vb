Module Program
    Function Larger(a As Integer, b As Integer) As Integer
        Larger = a
        If a > b Then Exit Function
        Larger = b
    End Function

    Function Forgetful() As Integer
    End Function

    Function Half(n As Integer) As Integer
        Return n / 2
    End Function

    Function Answer()
        Return 42
    End Function

    Sub Main()
        Console.WriteLine(Larger(3, 8) & " " & Larger(9, 2) & " " & Forgetful() & " " & Half(5) & " " & Half("7") & " " & Answer)
    End Sub
End Module
