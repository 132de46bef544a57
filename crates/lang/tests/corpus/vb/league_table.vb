Module Program
    Public Structure Team
        Public Name As String
        Public Points As Integer
    End Structure

    Sub Reward(ByRef t As Team)
        t.Points += 3
    End Sub

    Sub Ignore(t As Team)
        t.Points += 3
    End Sub

    Sub Main()
        Dim teams(3) As Team
        For i = 1 To 3
            Dim parts = Console.ReadLine().Split(",")
            teams(i).Name = parts(0)
            teams(i).Points = parts(1)
        Next
        Reward(teams(2))
        Ignore(teams(1))
        Dim listed As New List(Of Team)
        listed.Add(teams(1))
        teams(1).Points = 0
        For Each t In teams
            Console.WriteLine("{0,-6}{1}", t.Name, t.Points)
        Next
        Console.WriteLine(listed(0).Points)
    End Sub
End Module
