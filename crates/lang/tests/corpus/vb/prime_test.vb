Module Program
    Sub Main()
        For n = 2 To 30
            Dim prime As Boolean = True
            For d = 2 To Math.Sqrt(n)
                If n Mod d = 0 And d < n Then
                    prime = False
                    Exit For
                End If
            Next
            If prime = True Then Console.Write(n.ToString.PadLeft(3))
        Next
    End Sub
End Module
