Module Module1

    Public Sub Main()
        Dim users(,) As String = New String(1, 1) {{"pupil1", "abc"}, {"pupil2", "xyz"}}
        Dim attempts As Integer = 0 : Dim loggedIn As Boolean = False
        Dim username, password As String
        Do While attempts < 3 And loggedIn = False
            username = Console.ReadLine() : password = Console.ReadLine()
            For i As Integer = 0 To 1 Step 1
                If (users(i, 0) = username) And (users(i, 1) = password) Then
                    loggedIn = True
                End If
            Next i
            If Not (loggedIn) Then
                attempts = attempts + 1
                Console.WriteLine("Wrong. " & 3 - attempts & " left")
            Else Console.WriteLine("Welcome")
            End If
        Loop
    End Sub

End Module
