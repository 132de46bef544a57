Module Program
    MustInherit Class Shape
        Public MustOverride Function Area() As Double
    End Class

    Class Square : Inherits Shape
        Public Side As Double
        Sub New(s As Double)
            Side = s
        End Sub
        Public Overrides Function Area() As Double
            Return Side ^ 2
        End Function
    End Class

    Sub Main()
        Dim figure As Shape = New Square(3)
        Console.WriteLine(figure.Area() & " " & CType(figure, Square).Side & " " & DirectCast(figure, Square).Side)
    End Sub
End Module
