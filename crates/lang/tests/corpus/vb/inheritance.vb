Module Program
    Class Animal
        Protected name As String
        Public Sub New(name As String)
            Me.name = name
        End Sub
        Public Overridable Function Sound() As String
            Return "..."
        End Function
        Public Sub Speak()
            Console.WriteLine(name & " says " & Sound())
        End Sub
    End Class

    Class Dog
        Inherits Animal
        Public Sub New(name As String)
            MyBase.New(name)
        End Sub
        Public Overrides Function Sound() As String
            Return "woof" & MyBase.Sound()
        End Function
    End Class

    Sub Main()
        Dim animals() As Animal = {New Animal("fish"), New Dog("dog")}
        For Each pet In animals
            pet.Speak()
            Console.WriteLine(TypeOf pet Is Dog)
        Next
    End Sub
End Module
