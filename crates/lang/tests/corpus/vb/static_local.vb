Module Program
    Function NextId() As Integer
        Static id As Integer = 0
        id += 1
        Return id
    End Function

    Sub Main()
        Console.WriteLine(NextId() & NextId() & NextId())
    End Sub
End Module
