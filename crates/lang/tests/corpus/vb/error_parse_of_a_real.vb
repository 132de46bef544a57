Module Program
    Sub Main()
        Console.WriteLine(CInt("12.5"))
        Console.WriteLine(Integer.Parse("12.5"))
    End Sub
End Module
