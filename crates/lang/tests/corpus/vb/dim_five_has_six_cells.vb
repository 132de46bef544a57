Module Program
    Sub Main()
        Dim a(5) As Integer
        a(5) = 9
        Console.WriteLine(a.Length & " " & UBound(a) & " " & LBound(a) & " " & a.GetUpperBound(0) & " " & a(0))
        Dim names(0 To 2) As String
        Dim other = New Integer(2) {}
        Dim listed As Integer() = New Integer() {1, 2}
        Console.WriteLine(names.Length & " " & other.Length & " " & listed.Length & " " & (names(0) Is Nothing))
    End Sub
End Module
