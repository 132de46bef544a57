Module Program
    Structure Point
        Dim X As Integer
        Public Y As Integer
    End Structure

    Sub Main()
        Dim a As Point
        a.X = 1
        Dim b As Point = a
        b.X = 5
        Dim points(1) As Point
        points(0).Y = 7
        points(1) = a
        With a
            .Y = 9
            .X += .Y
        End With
        Console.WriteLine($"{a.X} {b.X} {points(0).X} {points(0).Y} {points(1).Y}")
    End Sub
End Module
