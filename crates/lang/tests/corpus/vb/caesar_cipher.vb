Module Program
    Function Shift(ByVal text As String, ByVal key As Integer) As String
        Dim result As String = ""
        For i = 1 To Len(text)
            Dim code As Integer = Asc(Mid(text, i, 1))
            Select Case code
                Case 65 To 90
                    code = (code - 65 + key + 26) Mod 26 + 65
                Case Asc("a") To Asc("z")
                    code = (code - 97 + key + 26) Mod 26 + 97
            End Select
            result = result + Chr(code)
        Next
        Return result
    End Function

    Sub Main()
        Dim secret As String = Shift(Console.ReadLine(), 5)
        Console.WriteLine(secret)
        Console.WriteLine(Shift(secret, -5))
    End Sub
End Module
