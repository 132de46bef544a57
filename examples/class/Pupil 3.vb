    Dim move As Integer = Console.ReadLine()
    If move = 1 Or move = 2 Then
        pos = pos + move
    End If
    If pos >= lastPos OrElse row(pos) = "X" Then
        Console.WriteLine("Bad move")
        pos = 0
    End If
End While
