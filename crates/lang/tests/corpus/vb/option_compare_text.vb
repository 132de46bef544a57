Option Compare Text

Module Program
    Sub Main()
        Dim answer As String = "YES"
        Console.WriteLine(answer = "yes")
    End Sub
End Module
