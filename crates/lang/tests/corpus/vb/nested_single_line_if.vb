Module Program
    Sub Main()
        For n = 1 To 3
            If n > 1 Then If n > 2 Then Console.Write("big ") Else Console.Write("middle ")
            If n = 1 Then Console.Write("a") : Console.Write("b") Else Console.Write("c") : Console.Write("d")
            Console.WriteLine()
        Next
    End Sub
End Module
