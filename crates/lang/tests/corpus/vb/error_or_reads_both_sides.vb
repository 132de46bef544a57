Module Program
    Sub Main()
        Dim cells(2) As Integer
        Dim i As Integer = 3
        If i > 2 OrElse cells(i) = 0 Then Console.WriteLine("safe")
        If i > 2 Or cells(i) = 0 Then Console.WriteLine("never")
    End Sub
End Module
