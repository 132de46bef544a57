Module Program
    Sub Main()
        Console.WriteLine("before")
        Environment.Exit(0)
        Console.WriteLine("after")
    End Sub
End Module
