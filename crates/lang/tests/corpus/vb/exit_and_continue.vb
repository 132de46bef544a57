Module Program
    Sub Main()
        Dim n As Integer
        Do
            n += 1
            For i = 1 To 5
                If i = 2 Then Continue For
                If i = 4 Then Exit For
                If n = 2 Then Continue Do
                If n = 4 Then Exit Do
                Console.Write(n & ":" & i & " ")
            Next
        Loop
        While True
            Select Case n
                Case 4
                    Exit While
            End Select
        End While
        Console.WriteLine("end")
        Exit Sub
        Console.WriteLine("never")
    End Sub
End Module
