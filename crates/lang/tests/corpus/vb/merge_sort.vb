Module Program
    Sub Sort(ByRef items() As Integer, ByVal first As Integer, ByVal last As Integer)
        If first >= last Then Exit Sub
        Dim middle As Integer = (first + last) \ 2
        Sort(items, first, middle)
        Sort(items, middle + 1, last)
        Dim merged(last - first) As Integer
        Dim a As Integer = first, b As Integer = middle + 1
        For k = 0 To UBound(merged)
            If b > last OrElse (a <= middle AndAlso items(a) <= items(b)) Then
                merged(k) = items(a) : a += 1
            Else
                merged(k) = items(b) : b += 1
            End If
        Next k
        Array.Copy(merged, 0, items, first, merged.Length)
    End Sub

    Sub Main()
        Dim items() As Integer = {38, 27, 43, 3, 9, 82, 10}
        Sort(items, 0, items.Length - 1)
        Console.WriteLine(String.Join(" ", items))
    End Sub
End Module
