Module Program
    Sub Main()
        Dim i As Integer
        For i = 1 To 3
            Console.Write(i & " ")
        Next i
        Console.WriteLine("after " & i)
        For i = 10 To 1 Step -3
            Console.Write(i & " ")
        Next
        For i = 5 To 4
            Console.Write("never")
        Next
        For x As Double = 0 To 1 Step 0.25
            Console.Write(x & " ")
        Next
        Dim limit As Integer = 4
        For i = 1 To limit
            limit = 0
            i += 1
            Console.Write(i & " ")
        Next
    End Sub
End Module
