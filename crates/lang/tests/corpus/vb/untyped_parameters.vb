Module Program
    Sub Fill(ByRef cells, ByRef total)
        For i = 0 To cells.Length - 1
            cells(i) = i * 1.5
            total += cells(i)
        Next
    End Sub

    Function Initial(ByVal text)
        Return UCase(Left(text, 1)) & text.Substring(1).ToUpper() & Len(text)
    End Function

    Sub Main()
        Dim cells(2) As Integer
        Dim total = 0
        Fill(cells, total)
        Console.WriteLine(total & " " & cells(2) & " " & Initial("word"))
    End Sub
End Module
