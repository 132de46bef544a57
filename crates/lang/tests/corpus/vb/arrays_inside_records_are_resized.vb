Module Program
    Structure Pupil
        Dim Name As String
        Dim Marks() As Integer
    End Structure

    Sub Main()
        Dim pupils(1) As Pupil
        ReDim pupils(0).Marks(2)
        pupils(0).Marks(2) = 7
        ReDim Preserve pupils(0).Marks(0 To 3)
        Console.WriteLine(String.Join(",", pupils(0).Marks))
        Dim rows(1)() As Integer
        ReDim rows(1)(2)
        Console.WriteLine(rows(1).Length & " " & rows(1)(2))
        Erase rows, pupils(0).Marks
        Console.WriteLine(rows Is Nothing)
        Console.WriteLine(pupils(0).Marks.Length)
    End Sub
End Module
