Module Program
    Sub Main()
        For Each mark In {95, 70, 69, 12}
            Dim grade As String
            If mark >= 90 Then
                grade = "A*"
            ElseIf mark >= 70 Then
                grade = "A"
            Else
                If mark >= 50 Then grade = "B" Else grade = "U"
            End If
            Console.WriteLine(mark & " " & grade)
            If mark > 90 Then Console.WriteLine("top") : Console.WriteLine("still inside the If")
        Next
    End Sub
End Module
