Module Program
    Public Class Pet
        Private Name As String
        Dim Age As Integer
        Public Sub New(ByVal n As String, Optional ByVal a As Integer = 1)
            Name = n
            Age = a
        End Sub
        Public Function GetName()
            Return Name
        End Function
        Public Function GetAge() As Integer
            GetAge = Age
        End Function
        Public Sub Birthday()
            Age += 1
        End Sub
    End Class

    Sub Main()
        Dim pets As New List(Of Pet)()
        pets.Add(New Pet("cat"))
        Dim other As Pet
        other = New Pet("dog", "3")
        pets.Add(other)
        For i = 0 To pets.Count - 1
            pets(i).Birthday()
            Console.WriteLine(pets(i).GetName & " " & pets(i).GetAge())
        Next
        pets.Remove(other)
        Console.WriteLine(pets.Count)
    End Sub
End Module
