Module Program
    Sub Main()
        Dim s As String = "Hello, World"
        Console.WriteLine(Len(s) & "|" & Mid(s, 1, 2) & "|" & Mid(s, 8) & "|" & Mid(s, 11, 9) & "|" & Mid(s, 40, 1))
        Console.WriteLine(Left(s, 5) & "|" & Right(s, 3) & "|" & Left(s, 99) & "|" & UCase(s) & "|" & LCase(s))
        Console.WriteLine(InStr(s, "o") & " " & InStr(6, s, "o") & " " & InStr(s, "z") & " " & InStrRev(s, "l"))
        Console.WriteLine(StrReverse(s) & "|" & Replace(s, "l", "L") & "|" & Trim("  a ") & "|" & LTrim(" a ") & "|" & RTrim(" a ") & "|")
        Console.WriteLine(Space(3) & StrDup(3, "*") & GetChar(s, 1))
        Mid(s, 1, 1) = "J"
        Console.WriteLine(s)
    End Sub
End Module
