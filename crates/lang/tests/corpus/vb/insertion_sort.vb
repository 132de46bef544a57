Module Program
    Sub Main()
        Dim words() As String = {"pear", "Fig", "apple", "kiwi", "date"}
        For i As Integer = 1 To UBound(words)
            Dim current As String = words(i)
            Dim j As Integer = i - 1
            While j >= 0 AndAlso words(j) > current
                words(j + 1) = words(j)
                j = j - 1
            End While
            words(j + 1) = current
        Next
        Console.WriteLine(Join(words, " "))
    End Sub
End Module
