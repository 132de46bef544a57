Module Program
    Sub Main()
        For Each value As Double In {1.0, 2.5, 0.1 + 0.2, 1 / 3, 100000000000000.0, 1.0E+15, 1.5E+300, 0.0001, 0.00001, 100 * 1.15}
            Console.WriteLine(value)
            Console.WriteLine("joined " & value)
        Next
        Dim zero As Integer = 0
        Console.WriteLine(1 / zero)
        Console.WriteLine(zero / zero)
    End Sub
End Module
