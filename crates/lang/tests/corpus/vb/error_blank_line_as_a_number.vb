Module Program
    Sub Main()
        Dim n As Integer = Console.ReadLine()
    End Sub
End Module
