Module Program
    Sub Main()
        Console.WriteLine("hello".Substring(2, 4))
    End Sub
End Module
