Module Program
    Sub Main()
        Dim word As String = "LETTER"
        Dim shown(word.Length - 1) As Char
        Dim lives As Integer = 3
        For i = 0 To shown.Length - 1
            shown(i) = "_"
        Next
        While shown <> word And lives > 0
            Console.WriteLine(shown)
            Dim guess As Char = UCase(Console.ReadLine())
            If Not word.Contains(guess) Then lives -= 1
            For i = 0 To word.Length - 1
                If word(i) = guess Then shown(i) = guess
            Next
        End While
        Console.WriteLine("You " & If(lives > 0, "win", "lose") & " with " + lives.ToString())
    End Sub
End Module
