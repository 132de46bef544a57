Module Program
    Sub Main()
        Console.Write("a" & vbNewLine & "b" & vbCrLf & "c" & ControlChars.Tab & Chr(34) & Chr(10))
        Console.WriteLine(vbNullString & String.Empty & "end")
    End Sub
End Module
