Module Program
    Sub Main()
        Dim total As Long
        For i = 1 To 300000
            If i Mod 3 = 0 Or i Mod 5 = 0 Then total += i
        Next
        Console.WriteLine(total)
    End Sub
End Module
