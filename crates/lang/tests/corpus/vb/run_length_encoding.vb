Module Program
    Sub Main()
        Dim text As String = Console.ReadLine()
        Dim count As Integer = 1
        For i = 1 To text.Length
            If i < text.Length AndAlso text(i) = text(i - 1) Then
                count += 1
            Else
                Console.Write(text(i - 1) & " " & count & " ")
                count = 1
            End If
        Next
    End Sub
End Module
