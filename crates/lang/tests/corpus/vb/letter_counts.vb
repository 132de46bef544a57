Module Program
    Sub Main()
        Dim counts As New Dictionary(Of Char, Integer)()
        For Each c In "mississippi"
            If counts.ContainsKey(c) Then counts(c) += 1 Else counts.Add(c, 1)
        Next
        For Each key In counts.Keys
            Console.WriteLine(key & vbTab & StrDup(counts.Item(key), "*"))
        Next
        Console.WriteLine(counts("s") & " " & counts.Values.Max())
    End Sub
End Module
