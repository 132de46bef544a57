Module Program
    Sub Main()
        Dim items() As Integer = {5, 1, 4, 2, 8, -3}
        Dim swapped As Boolean
        Dim temp As Integer
        Do
            swapped = False
            For i = 0 To items.Length - 2
                If items(i) > items(i + 1) Then
                    temp = items(i)
                    items(i) = items(i + 1)
                    items(i + 1) = temp
                    swapped = True
                End If
            Next
            Console.WriteLine(String.Join(" ", items))
        Loop Until Not swapped
    End Sub
End Module
