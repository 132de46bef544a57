Module Program
    Sub Main()
        Dim factorial As Long = 1
        For n = 1 To 20
            factorial *= n
        Next
        Console.WriteLine(factorial)
        Console.WriteLine(Integer.MaxValue & " " & Integer.MinValue & " " & Long.MaxValue)
        Dim million As Integer = 1000000
        Console.WriteLine(CLng(million) * million)
        Console.WriteLine(million ^ 2)
    End Sub
End Module
