Module Program
    Sub Main()
        Dim a As Short = 200
        Dim b As Int16 = 200
        Console.WriteLine(a * 200)
        Console.WriteLine(a * b)
    End Sub
End Module
