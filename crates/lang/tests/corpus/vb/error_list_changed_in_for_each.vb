Module Program
    Sub Main()
        Dim items As New List(Of Integer) From {1, 2, 3}
        For Each n In items
            Console.WriteLine(n)
            If n = 2 Then items.Remove(n)
        Next
    End Sub
End Module
