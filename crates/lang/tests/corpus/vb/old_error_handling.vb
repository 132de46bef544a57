Module Program
    Sub Main()
        On Error Resume Next
        Dim n As Integer = "abc"
        Console.WriteLine(n)
    End Sub
End Module
