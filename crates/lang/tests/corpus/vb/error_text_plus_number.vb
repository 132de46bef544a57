Module Program
    Sub Main()
        Dim age As Integer = 15
        Console.WriteLine("Age: " + age)
    End Sub
End Module
