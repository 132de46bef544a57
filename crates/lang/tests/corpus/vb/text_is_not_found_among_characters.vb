Module Program
    Sub Main()
        Dim letters() As Char = {"a", "b"}
        Console.WriteLine(Array.IndexOf(letters, "a"))
    End Sub
End Module
