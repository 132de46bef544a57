Module Program
    Sub Main()
        Console.WriteLine(TypeName(1) & " " & TypeName(1 / 1) & " " & TypeName("a") & " " & (2 ^ 2).GetType().ToString())
    End Sub
End Module
