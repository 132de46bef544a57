Module Program
    Sub Main()
        Dim n As Integer = Console.ReadLine()
        Console.WriteLine(n)
    End Sub
End Module
