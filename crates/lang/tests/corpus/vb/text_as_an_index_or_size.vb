Module Program
    Sub Main()
        Dim size As String = Console.ReadLine()
        Dim cells(size - 1) As Double
        cells(Console.ReadLine()) = 7
        Console.WriteLine(cells.Length & " " & cells(1) / 2 & " " & Math.Sqrt(size) & " " & "abcde".Substring(size, 1) & " " & Chr(size + 61))
    End Sub
End Module
