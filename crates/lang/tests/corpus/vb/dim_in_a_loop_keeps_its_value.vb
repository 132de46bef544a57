Module Program
    Sub Main()
        For i = 1 To 3
            Dim kept As Integer
            Dim fresh As Integer = 0
            kept += i
            fresh += i
            Console.WriteLine(kept & " " & fresh)
        Next
    End Sub
End Module
