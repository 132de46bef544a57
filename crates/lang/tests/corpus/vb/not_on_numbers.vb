Module Program
    Sub Main()
        Dim found As Integer = InStr("abc", "b")
        If Not found Then Console.WriteLine("Not 2 is -3, which is true")
        If found And 1 Then Console.WriteLine("never")
        If found = True Then Console.WriteLine("never")
        Console.WriteLine(found AndAlso 1)
        Dim flag As Boolean = "False"
        Console.WriteLine(flag = "False")
    End Sub
End Module
