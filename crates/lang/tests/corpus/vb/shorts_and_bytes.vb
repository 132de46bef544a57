Module Program
    Sub Main()
        Dim a As Byte = 200, b As Byte = 100
        Dim s As Short = 300
        Dim wide As Int64 = 5
        Dim n As Int32 = a + 100
        Console.WriteLine(n & " " & s * 1000 & " " & wide & " " & CByte(2.5) & " " & CShort("12"))
        Console.WriteLine(a + b)
    End Sub
End Module
