Module Program
    Sub Main()
        Dim capitals As New Dictionary(Of String, String)
        capitals("France") = "Paris"
        Console.WriteLine(capitals("Spain"))
    End Sub
End Module
