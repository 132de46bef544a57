Module Program
    Class Player
        Private _health As Integer
        Public Property Level As Integer = 1

        Public Property Health() As Integer
            Get
                Return _health
            End Get
            Set(ByVal value As Integer)
                _health = Math.Min(value, 100)
            End Set
        End Property
    End Class

    Sub Main()
        Dim hero As New Player With {.Health = 150}
        hero.Health -= 30
        Console.WriteLine(hero.Health & " " & hero.Level)
    End Sub
End Module
