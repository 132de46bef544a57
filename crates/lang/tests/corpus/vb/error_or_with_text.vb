Module Program
    Sub Main()
        Dim answer As String = "n"
        If answer = "y" Or "Y" Then Console.WriteLine("yes")
    End Sub
End Module
