Module Program
    Sub Main()
        Dim names() As String = {}
        For Each name In {"a", "b"}
            ReDim Preserve names(names.Length)
            names(UBound(names)) = name
        Next
        Dim grid(,) As Integer
        ReDim grid(1, 1)
        grid(1, 1) = 4
        ReDim Preserve grid(1, 2)
        Console.WriteLine(Join(names) & grid(1, 1) & grid.Length)
        Dim unset() As Integer
        unset(0) = 1
    End Sub
End Module
