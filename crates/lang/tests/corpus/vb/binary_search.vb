Module Program
    Function Search(sorted As Integer(), wanted As Integer) As Integer
        Dim low As Integer = 0
        Dim high As Integer = sorted.Length - 1
        Do While low <= high
            Dim middle As Integer = (low + high) / 2
            Console.WriteLine("looking at " & sorted(middle))
            If sorted(middle) = wanted Then
                Return middle
            ElseIf sorted(middle) < wanted Then
                low = middle + 1
            Else
                high = middle - 1
            End If
        Loop
        Return -1
    End Function

    Sub Main()
        Console.WriteLine(Search({2, 3, 5, 7, 11, 13, 17, 19}, Console.ReadLine()))
        Console.WriteLine(Search({2, 3, 5, 7, 11, 13, 17, 19}, Console.ReadLine()))
    End Sub
End Module
