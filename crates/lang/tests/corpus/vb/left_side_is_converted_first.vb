Module Program
    Sub Main()
        Dim word As String = "ten", huge As Double = 1.0E+300
        Dim cells() As Integer = {7, 2}
        Dim outside As Integer = 5
        Try
            Console.WriteLine(word < cells(outside))
        Catch problem As Exception
            Console.WriteLine(problem.GetType().Name)
        End Try
        Try
            Console.WriteLine(huge \ cells(outside))
        Catch problem As Exception
            Console.WriteLine(problem.GetType().Name)
        End Try
        Console.WriteLine(cells(0) \ cells(1) & " " & 7.5 \ cells(1) & " " & -1 Mod 9.25D & " " & 10 Mod 9.25D)
    End Sub
End Module
