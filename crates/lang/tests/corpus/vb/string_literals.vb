Module Program
    Sub Main()
        Console.WriteLine("say ""hi"" \n is no escape")
        Console.WriteLine("a" & vbTab & "b" & vbLf & "c" & Environment.NewLine & "it's £5")
        Console.WriteLine("x"c)
        Console.WriteLine(Len(vbCrLf))
    End Sub
End Module
