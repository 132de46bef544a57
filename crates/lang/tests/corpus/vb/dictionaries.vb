Module Program
    Sub Main()
        Dim stock As New Dictionary(Of String, Integer) From {{"pen", 3}, {"ink", 0}}
        stock.Add("pad", 5)
        stock("pen") += 1
        stock("cap") = 2
        For Each pair As KeyValuePair(Of String, Integer) In stock
            Console.WriteLine(pair.Key & "=" & pair.Value)
        Next
        Console.WriteLine(stock.ContainsKey("ink") & " " & stock.Remove("ink") & " " & stock.Count)
        Dim pads As Integer
        If stock.TryGetValue("pad", pads) Then Console.WriteLine(pads)
        Console.WriteLine(String.Join(",", stock.Keys))
    End Sub
End Module
