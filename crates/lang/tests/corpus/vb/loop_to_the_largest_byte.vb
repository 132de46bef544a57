Module Program
    Sub Main()
        For level As Byte = 254 To 255
            Console.WriteLine(level)
        Next
    End Sub
End Module
