Module Program
    Sub Main()
        For Each mark In {100, 75, 41, 3, 0}
            Select Case mark
                Case 100
                    Console.WriteLine("perfect")
                Case Is >= 70
                    Console.WriteLine("good")
                Case 40 To 69
                    Console.WriteLine("pass")
                Case 1, 2, 3 To 5
                    Console.WriteLine("tiny")
                Case Else
                    Console.WriteLine("none")
            End Select
        Next
        Select Case "m"
            Case "A" To "Z" : Console.WriteLine("upper")
            Case "a" To "z" : Console.WriteLine("lower")
        End Select
        Select Case True
            Case 1 > 2 : Console.WriteLine("first")
            Case 2 > 1 : Console.WriteLine("second")
        End Select
    End Sub
End Module
