Module Program
    Sub Main()
        Console.WriteLine("two
        lines")
    End Sub
End Module
