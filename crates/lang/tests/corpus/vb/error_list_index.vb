Module Program
    Sub Main()
        Dim items As New List(Of Integer)
        items(0) = 1
    End Sub
End Module
