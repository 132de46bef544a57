Module Program
    Sub Main()
        Dim scores() As Integer = {5, 6, 7}
        For i = 0 To scores.Length
            Console.WriteLine(scores(i))
        Next
    End Sub
End Module
