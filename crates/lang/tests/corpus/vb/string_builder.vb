Module Program
    Sub Main()
        Dim text As New System.Text.StringBuilder()
        For i = 1 To 3
            text.Append(i).Append(",")
        Next
        Console.WriteLine(text.ToString())
    End Sub
End Module
