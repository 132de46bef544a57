Module Program
    Sub Main()
        Dim grid(,) As Integer = {{1, 2, 3}, {4, 5, 6}}
        Console.WriteLine(grid.Length & " " & grid.GetLength(0) & " " & UBound(grid, 2))
        Dim turned(2, 1) As Integer
        For r = 0 To 1
            For c = 0 To 2
                turned(c, r) = grid(r, c)
            Next
        Next
        For Each cell In turned
            Console.Write(cell)
        Next
    End Sub
End Module
