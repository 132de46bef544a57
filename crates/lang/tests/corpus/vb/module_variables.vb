Module Program
    Const Bonus As Integer = 5
    Dim score As Integer
    Private names() As String = {"first", "second"}

    Private Sub Add(points As Integer)
        If points < 0 Then Return
        score += points + Bonus
    End Sub

    Sub Main()
        Add(1)
        Add(-1)
        Console.WriteLine(score & " " & names(1))
    End Sub
End Module
