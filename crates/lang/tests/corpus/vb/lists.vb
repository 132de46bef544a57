Module Program
    Sub Main()
        Dim items As New List(Of Integer) From {3, 1, 4}
        items.Add(1)
        items.Insert(0, 9)
        items.AddRange({5, 2})
        items.Add("6")
        Console.WriteLine(String.Join(",", items) & " " & items.Count & " " & items.IndexOf(4) & " " & items.Contains(7))
        items.Remove(1)
        items.RemoveAt(1)
        items(0) += 1
        items.Sort()
        items.Reverse()
        Console.WriteLine(String.Join(",", items.ToArray()) & " " & items.Item(1))
        items.Clear()
        Console.WriteLine(items.Count())
    End Sub
End Module
