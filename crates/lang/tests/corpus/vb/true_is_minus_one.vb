Module Program
    Sub Main()
        Dim done As Boolean
        Console.WriteLine(done)
        Console.WriteLine("Done: " & Not done)
        Console.WriteLine(CInt(True) & " " & Convert.ToInt32(True) & " " & (True + True))
        done = 5
        Console.WriteLine(done & " " & CBool(0) & " " & CBool("true"))
        Dim choice As Integer = 3
        If choice = 1 Or 2 Then Console.WriteLine("always true")
        Console.WriteLine(choice = 1 Or 2)
        Console.WriteLine(1 < choice < 2)
    End Sub
End Module
