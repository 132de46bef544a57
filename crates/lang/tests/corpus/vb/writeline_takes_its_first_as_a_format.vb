Module Program
    Sub Main()
        Dim total As Integer = 5
        Console.WriteLine("Total: ", total)
        Console.WriteLine("{0} and {1}", total, "six", "unused")
    End Sub
End Module
