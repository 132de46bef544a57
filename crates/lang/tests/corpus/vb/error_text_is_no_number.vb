Module Program
    Sub Main()
        Console.Write("Age: ")
        Dim age As Integer = Console.ReadLine()
    End Sub
End Module
