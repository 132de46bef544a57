Module Program
    Sub Main()
        Dim n As Integer = 0
        While n < 2
            n += 1
        End While
        Do While n < 4
            n += 1
        Loop
        Do Until n >= 6
            n += 1
        Loop
        Console.WriteLine(n)
        Do
            n += 1
        Loop While n < 0
        Do
            n += 1
        Loop Until n > 0
        Console.WriteLine(n)
    End Sub
End Module
