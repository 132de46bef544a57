Module Program
    Class Pet
        Public Name As String
        Sub New(name As String)
            Name = name
        End Sub
    End Class

    Sub Main()
        Dim cat As New Pet("cat")
        Console.WriteLine("[" & cat.Name & "]")
    End Sub
End Module
