Module Program
    Sub Main()
        Dim n As Integer = "12"
        Dim text As String = 34
        Dim real As Double = " 2.5 "
        Console.WriteLine(n + text)
        Console.WriteLine(text + text)
        Console.WriteLine(n & text)
        Console.WriteLine(text * 2 - real)
        Console.WriteLine(text = 34)
        Console.WriteLine("10" < "9")
        Console.WriteLine("10" < 9)
        n = "3.5"
        Console.WriteLine(n)
        Dim letter As Char = "hello"
        Console.WriteLine(letter)
    End Sub
End Module
