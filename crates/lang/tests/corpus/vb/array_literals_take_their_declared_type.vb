Module Program
    Sub Main()
        Dim reals() As Double = {1, 2}
        Dim texts() As String = {1, 2}
        Dim letters() As Char = {"a", "b"}
        Dim mixed = {1, 2.5}
        Console.WriteLine(texts(0) + texts(1) & " " & reals.Sum() & " " & Asc(letters(1)) & " " & mixed(0) / 2 & " " & Array.IndexOf(letters, "a"c))
    End Sub
End Module
