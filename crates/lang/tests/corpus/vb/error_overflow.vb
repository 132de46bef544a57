Module Program
    Sub Main()
        Dim factorial As Integer = 1
        For n = 1 To 20
            factorial *= n
            Console.WriteLine(factorial)
        Next
    End Sub
End Module
