Module Program
    Sub Main()
        Dim x As Double = 1234.5678
        Dim n As Integer = 42
        Console.WriteLine($"{x:F2}|{x:N1}|{x:0.00}|{x:#,##0}|{n:D5}|{n:000}|{n,6}|{n,-6}|{x,10:F1}|{{braces}}")
        Console.WriteLine(x.ToString("F0") & " " & n.ToString("X") & " " & String.Format("{0,-5}|{1:0.0}", "pen", 1.25))
        Console.WriteLine(Format(x, "0.00") & " " & Format(n, "0000") & " " & Format(0.256, "0%") & " " & FormatNumber(x, 2))
    End Sub
End Module
