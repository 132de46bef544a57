Module Program
    Sub Main()
        Dim rows(1)() As Integer
        rows(0) = New Integer() {1}
        rows(1) = {2, 3}
        Dim table = {{"a", "b"}, {"c", "d"}}
        Console.WriteLine(rows(1)(1) & rows(0).Length & table(1, 0))
    End Sub
End Module
