Module Program
    Enum Day As Integer
        Mon = 1
        Tue
        Wed
    End Enum

    Sub Main()
        Dim today As Day = Day.Mon
        today += 1
        For d As Day = Day.Mon To Day.Wed
            Console.Write(d.ToString() & " ")
        Next
        Console.WriteLine(today.ToString & " " & CInt(today) & " " & CType(3, Day).ToString())
    End Sub
End Module
