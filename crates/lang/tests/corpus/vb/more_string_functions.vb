Module Program
    Sub Main()
        Console.WriteLine(StrComp("a", "b") & " " & LSet("ab", 4) & "|" & RSet("ab", 4) & "|" & Oct(8))
    End Sub
End Module
