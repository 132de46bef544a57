Module Program
    Sub Main()
        Dim card As String = 79927
        Dim total As Integer
        For i = 1 To Len(card)
            total = total + Mid(card, i, 1) * (i Mod 2 + 1) + Val(card(i - 1)) + Integer.Parse(card(i - 1))
        Next
        Dim number As Integer = 12345
        Console.WriteLine(total & " " & Len(number) & " " & Len(CStr(number)) & " " & Mid(number, 2, 2) & " " & StrReverse(number) & " " & Convert.ToInt32(card(0)))
    End Sub
End Module
