Module Program
    Sub Main()
        Dim words As New List(Of String) From {"pear", "Fig", "apple", "Apple", "10", "9"}
        words.Sort()
        Console.WriteLine(String.Join("|", words) & " " & ("Fig" < "apple") & " " & "Fig".CompareTo("apple"))
    End Sub
End Module
