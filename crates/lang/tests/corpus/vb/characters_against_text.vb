Module Program
    Sub Main()
        Dim word As String = "abc"
        Dim vowels As String = "aeiou"
        Dim c As Char = word(0)
        Console.WriteLine((c = "abc") & " " & (c = "a") & " " & vowels.Contains(c) & " " & InStr(vowels, c) & " " & (c & c) & " " & UCase(c) & " " & word.Replace(c, "") & " " & word.IndexOf(word(2)))
        Dim blank As Char
        Console.WriteLine(Asc(blank) & " " & (blank = "") & " " & (blank = Nothing))
    End Sub
End Module
