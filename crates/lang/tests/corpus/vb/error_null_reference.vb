Module Program
    Sub Main()
        Dim names As List(Of String)
        names.Add("first")
    End Sub
End Module
