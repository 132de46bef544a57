Module Program
    Sub Main()
        Console.WriteLine(Mid("hello", 1, 1))
        Console.WriteLine(Mid("hello", 0, 1))
    End Sub
End Module
