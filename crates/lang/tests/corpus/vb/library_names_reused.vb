Module Program
    Sub Main()
        Dim left As Integer = 0, right As Integer = 9
        Dim mid As Integer = (left + right) \ 2
        Dim str As String = "abc"
        Dim len As Integer = str.Length
        Dim val As Integer = 2, int As Integer = 1, input As String = "x", space As Char = " "
        mid = mid + 1
        Console.WriteLine(mid & str(1) & len & val & int & input & space & Microsoft.VisualBasic.Left(str, 2) & Strings.Right(str, 1))
    End Sub
End Module
