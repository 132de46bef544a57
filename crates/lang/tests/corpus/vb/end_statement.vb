Module Program
    Sub Main()
        Console.WriteLine("before")
        End
        Console.WriteLine("after")
    End Sub
End Module
