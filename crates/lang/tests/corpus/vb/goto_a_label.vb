Module Program
    Sub Main()
        Dim tries As Integer
        again:
        tries += 1
        If tries < 3 Then GoTo again
        Console.WriteLine(tries)
    End Sub
End Module
