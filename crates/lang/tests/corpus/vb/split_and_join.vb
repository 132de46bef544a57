Module Program
    Sub Main()
        Dim parts() As String = "a,b,,c".Split(","c)
        Console.WriteLine(parts.Length & " " & String.Join("|", parts))
        Console.WriteLine(Join(Split("one two three"), "-") & " " & Split("a;b", ";")(1) & " " & "x y".Split(" ")(0))
        Dim letters() As Char = "stressed".ToCharArray()
        Array.Reverse(letters)
        Console.WriteLine(New String(letters))
    End Sub
End Module
