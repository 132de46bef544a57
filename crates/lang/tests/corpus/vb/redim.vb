Module Program
    Sub Main()
        Dim a() As Integer = {1, 2, 3}
        Dim same() As Integer = a
        same(0) = 7
        ReDim Preserve a(4)
        a(1) = 8
        Console.WriteLine(String.Join(",", a) & " " & String.Join(",", same))
        ReDim a(1)
        Console.WriteLine(String.Join(",", a))
    End Sub
End Module
