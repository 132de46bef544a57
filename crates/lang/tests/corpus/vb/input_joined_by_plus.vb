Module Program
    Sub Main()
        Dim a = Console.ReadLine()
        Dim b = Console.ReadLine()
        Console.WriteLine(a + b)
        Console.WriteLine(a - b)
        Console.WriteLine(a > b)
        Console.WriteLine(a + 1 & b)
    End Sub
End Module
