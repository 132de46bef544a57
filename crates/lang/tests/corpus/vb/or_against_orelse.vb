Module Program
    Function Check(name As String, result As Boolean) As Boolean
        Console.WriteLine("checking " & name)
        Return result
    End Function

    Sub Main()
        Console.WriteLine(Check("a", False) AndAlso Check("b", True))
        Console.WriteLine(Check("c", True) OrElse Check("d", True))
        Console.WriteLine(Check("e", False) And Check("f", True))
        Console.WriteLine(Check("g", True) Or Check("h", True))
        Console.WriteLine(Check("i", True) Xor Check("j", True))
    End Sub
End Module
