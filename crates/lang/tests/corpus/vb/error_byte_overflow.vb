Module Program
    Sub Main()
        Dim level As Byte = 250
        level += 5
        Console.WriteLine(level)
        level += 1
    End Sub
End Module
