Module Program
    Sub Main()
        Dim a() As Integer = {5, 3, 9, 1}
        Console.WriteLine(Array.IndexOf(a, 9) & " " & Array.IndexOf(a, 4))
        Array.Sort(a)
        Console.WriteLine(String.Join(" ", a))
        Array.Reverse(a)
        Console.WriteLine($"{a.Sum()} {a.Max} {a.Min()} {a.Average()} {a.Contains(3)} {a.First()} {a.Last} {a.Count}")
    End Sub
End Module
