Module Program
    Sub Main()
        Console.WriteLine(Format(1234.5, "Fixed") & " " & Format(1234.5, "Standard") & " " & Format(0.256, "Percent") & " " & Format(2.5, "£0.00") & " " & FormatPercent(0.256, 1))
    End Sub
End Module
