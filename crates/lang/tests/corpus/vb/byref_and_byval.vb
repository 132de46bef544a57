Module Program
    Sub Swap(ByRef a As Integer, ByRef b As Integer)
        Dim temp As Integer = a
        a = b
        b = temp
    End Sub

    Sub Change(ByVal number As Integer, ByVal cells() As Integer)
        number = 0
        cells(0) = 0
        cells = {7, 7}
    End Sub

    Sub Main()
        Dim x As Integer = 1, y As Integer = 2
        Dim cells() As Integer = {5, 6}
        Swap(x, y)
        Call Swap(cells(0), cells(1))
        Change(x, cells)
        Console.WriteLine($"{x} {y} {cells(0)} {cells(1)}")
        Swap((x), y)
        Console.WriteLine($"{x} {y}")
    End Sub
End Module
