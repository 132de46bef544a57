Module Program
    Sub Main()
        Dim tops() As Integer = {7, -7, 7, -7, 6}
        Dim bottoms() As Integer = {2, 2, -2, -2, 3}
        For i = 0 To 4
            Console.WriteLine(tops(i) / bottoms(i) & " " & tops(i) \ bottoms(i) & " " & tops(i) Mod bottoms(i))
        Next
        Dim real As Double = 7.5
        Console.WriteLine(real \ 2)
        Console.WriteLine(-real Mod 2)
    End Sub
End Module
