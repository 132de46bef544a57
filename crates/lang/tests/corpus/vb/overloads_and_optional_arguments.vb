Module Program
    Function Show(n As Integer) As String
        Return "whole " & n
    End Function

    Function Show(n As Double) As String
        Return "real " & n
    End Function

    Function Greet(text As String, Optional mark As String = "!") As String
        Return text & mark
    End Function

    Sub Main()
        Console.WriteLine(Show(1) & ", " & Show(1.5) & ", " & Greet("hi") & ", " & Greet("hi", mark:="?"))
    End Sub
End Module
