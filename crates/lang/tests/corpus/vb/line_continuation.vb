Module Program
    Sub Main()
        Dim total As Integer = 1 + _
            2 +
            3
        Dim days() As String = {
            "Mon",
            "Tue"
        }
        If total = 6 AndAlso
            days.Length = 2 Then Console.WriteLine("one") : Console.WriteLine("two")
    End Sub
End Module
