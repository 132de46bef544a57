Module Program
    Sub Main()
        Dim code As Integer = Console.Read()
        Console.WriteLine(code)
    End Sub
End Module
