Public Module Helpers
    Public Function Twice(n As Integer) As Integer
        Return n * 2
    End Function
End Module

Public Class Program
    Public Shared Sub Main()
        Console.WriteLine(Twice(4))
    End Sub
End Class
