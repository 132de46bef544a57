Module Program
    Sub Main()
        Dim word As String = "Level"
        Dim backwards As String
        For i = word.Length - 1 To 0 Step -1
            backwards += word(i)
        Next
        Dim fromArray As String = word.ToCharArray()
        Dim letters() As Char = word
        Console.WriteLine(backwards & " " & fromArray & " " & letters.Length & " " & (LCase(word) = StrReverse(word).ToLower) & " " & word.Reverse().ToArray())
    End Sub
End Module
