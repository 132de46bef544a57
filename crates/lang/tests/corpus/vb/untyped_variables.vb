Module Program
    Function Add(x, y)
        Return x + y
    End Function

    Sub Main()
        Dim a, b
        a = 5
        b = "7"
        Console.WriteLine(a + b)
        Console.WriteLine(a & b)
        a = "5"
        Console.WriteLine(a + b)
        Console.WriteLine(Add(1, 2) & " " & Add("1", "2") & " " & Add(1, 2.5) / 2)
    End Sub
End Module
