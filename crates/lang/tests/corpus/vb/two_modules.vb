Module Tools
    Public Const Limit As Integer = 3
    Public Function Twice(n As Integer) As Integer
        Return n * 2
    End Function
End Module

Module Program
    Sub Main()
        Console.WriteLine(Twice(Limit) + Tools.Twice(1))
    End Sub
End Module
