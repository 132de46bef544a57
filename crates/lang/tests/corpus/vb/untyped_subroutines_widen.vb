Module Program
    Function Factorial(n)
        If n <= 1 Then Return 1
        Return n * Factorial(n - 1)
    End Function

    Sub Main()
        For Each n In {5, 13, 20, 21, 27}
            Console.WriteLine(Factorial(n) & " " & TypeName(Factorial(n)))
        Next
        Console.WriteLine(TypeName(Factorial(30)))
        Dim total
        total = 2000000000
        total += total
        Console.WriteLine(total - 1 + total)
        Dim name
        name = "Al"
        Console.WriteLine(name + "ex")
    End Sub
End Module
