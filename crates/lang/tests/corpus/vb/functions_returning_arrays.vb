Module Program
    Function MakeSquares(n As Integer) As Integer()
        Dim result(n) As Integer
        For i = 0 To n
            result(i) = i ^ 2
        Next
        Return result
    End Function

    Function Total(ParamArray values() As Integer) As Integer
        For Each value In values
            Total += value
        Next
    End Function

    Sub Main()
        Dim squares() As Integer = MakeSquares(3)
        Console.WriteLine(squares(3) & " " & MakeSquares(2)(2) & " " & Total(1, 2, 3))
    End Sub
End Module
