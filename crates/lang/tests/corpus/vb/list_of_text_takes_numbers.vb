Module Program
    Sub Main()
        Dim items As New List(Of String)
        items.Add(10)
        items.Add(9)
        items.Sort()
        Dim marks As New List(Of Integer) From {2.5, "4"}
        Dim table As New Dictionary(Of Integer, String)
        table("1") = 5
        Console.WriteLine(items(0) + items(1) & " " & marks(0) & " " & marks.Contains("4") & " " & table(1) + table(1) & " " & table.ContainsKey("1"))
    End Sub
End Module
