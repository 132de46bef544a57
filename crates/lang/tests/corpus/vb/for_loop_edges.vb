Module Program
    Sub Main()
        Dim i As Integer
        For i = 1 To 5 / 2
            Console.Write(i)
        Next
        Dim stride As Integer = -2
        For i = 5 To 0 Step stride
            Console.Write(i)
            stride = 1
        Next
        For a = 1 To 2
            For b = 1 To 2
                Console.Write(a * b)
        Next b, a
        For i = 1 To "3" : Console.Write(i) : Next
        For d = 0.5 To 2
            Console.Write(" " & d)
        Next
    End Sub
End Module
