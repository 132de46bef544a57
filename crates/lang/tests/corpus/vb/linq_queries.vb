Module Program
    Sub Main()
        Dim marks As New List(Of Integer)({40, 85, 62})
        Console.WriteLine(String.Join(",", marks.Where(Function(m) m > 50).Select(Function(m) m \ 10)))
        Console.WriteLine(marks.OrderByDescending(Function(m) m).First() & " " & marks.Average() & " " & marks.Any(Function(m) m < 0))
        marks.ForEach(Sub(m) Console.Write(m))
    End Sub
End Module
