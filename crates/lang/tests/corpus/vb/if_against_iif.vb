Module Program
    Function Noisy(text As String) As String
        Console.WriteLine("working out " & text)
        Return text
    End Function

    Sub Main()
        Console.WriteLine(If(True, Noisy("a"), Noisy("b")))
        Console.WriteLine(IIf(True, Noisy("c"), Noisy("d")))
    End Sub
End Module
