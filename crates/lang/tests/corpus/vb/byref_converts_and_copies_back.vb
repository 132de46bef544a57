Module Program
    Sub Twice(ByRef n As Integer)
        n *= 2
    End Sub

    Sub Main()
        Dim real As Double = 2.6
        Dim text As String = "4"
        Dim items As New List(Of Integer) From {1}
        Twice(real)
        Twice(text)
        Twice(items(0))
        Twice(5)
        Console.WriteLine(real & " " & text & " " & items(0))
    End Sub
End Module
