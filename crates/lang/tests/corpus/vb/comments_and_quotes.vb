Module Program
    Sub Main()
        Dim text As String = "it's ""quoted"" ' not a comment" 'a comment with "quotes
        Console.WriteLine(text) : Rem another
        #Region "more"
        Console.WriteLine($"{text.Length} ""x"" {If(True, "a", "b")} {{}}")
        #End Region
    End Sub
End Module
