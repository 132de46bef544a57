Module Program
    Structure Player
        Public Name As String
        Public Scores() As Integer

        Sub New(name As String)
            Me.Name = name
        End Sub

        Function Describe() As String
            Return Name & ": " & Scores.Sum()
        End Function
    End Structure

    Sub Main()
        Dim team(1) As Player
        For i = 0 To 1
            With team(i)
                .Name = "Pupil " & i + 1
                ReDim .Scores(1)
                .Scores(1) = 5 * i
            End With
        Next
        Dim temp As Player = team(0)
        team(0) = team(1)
        team(1) = temp
        Console.WriteLine(team(0).Describe() & " " & New Player("solo").Name)
    End Sub
End Module
