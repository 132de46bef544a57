Module Program
    Sub Main()
        Dim line As String = "a, b,c"
        Console.WriteLine(line.Split(", ").Length & " " & line.Split().Length & " " & Split(line, ", ").Length & " " & line.Trim("a") & " " & line.PadLeft(8, "*") & " " & line.Count(Function(c) c = ","))
    End Sub
End Module
