Module Program
    Sub Main()
        Dim entry As String = "2"
        Select Case entry
            Case 1 : Console.WriteLine("one")
            Case 2 : Console.WriteLine("two")
        End Select
        Dim n As Integer = 3
        Select n
            Case 1 Or 2
                Console.WriteLine("1 Or 2 is 3")
                Exit Select
            Case > 2
                Console.WriteLine("big")
        End Select
        Select Case "b"c
            Case "a", "e" : Console.WriteLine("vowel")
            Case Else : Console.WriteLine("other")
        End Select
    End Sub
End Module
