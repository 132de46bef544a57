Module Program
    Sub Main()
        Dim names(1) As String
        Console.WriteLine("[" & names(0) & "]" & (names(0) = "") & IsNothing(names(0)) & Len(names(0)) & UCase(names(0)) & (names(0) = Nothing))
        Dim n As Integer = Nothing
        Console.WriteLine(n & " " & ("" = Nothing) & " " & If(names(1), "unset"))
        Console.WriteLine(names(0).Length)
    End Sub
End Module
