Module Program
    Sub Main()
        Dim whole As Integer
        For Each x As Double In {0.5, 1.5, 2.5, -0.5, -1.5, 2.6, -2.6}
            whole = x
            Console.WriteLine($"{x} {whole} {CInt(x)} {Int(x)} {Fix(x)} {Math.Round(x)} {Math.Floor(x)} {Math.Ceiling(x)}")
        Next
        whole = 7
        whole /= 2
        Console.WriteLine(whole)
        Dim cells() As Integer = {10, 20, 30, 40}
        Console.WriteLine(cells(3 / 2))
    End Sub
End Module
