Module Program
    Dim i As Integer

    Sub Inner()
        For i = 1 To 3
        Next
    End Sub

    Sub Main()
        For i = 1 To 2
            Inner()
            Console.Write("outer" & i & " ")
        Next
    End Sub
End Module
