Module Program
    Sub Main()
        Dim total As Object = Integer.MaxValue
        Console.WriteLine(total + 1)
    End Sub
End Module
