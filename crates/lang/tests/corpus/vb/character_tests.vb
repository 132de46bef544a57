Module Program
    Sub Main()
        For Each c As Char In "aZ5 !"
            Console.WriteLine($"[{c}] {Char.IsLetter(c)} {Char.IsDigit(c)} {Char.IsUpper(c)} {Char.IsLower(c)} {Char.ToUpper(c)} {c >= "a" And c <= "z"}")
        Next
    End Sub
End Module
