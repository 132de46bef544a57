Module Program
    Sub Main()
        Console.Write("Name: ")
        Dim name As String = Console.ReadLine()
        Dim age As Integer = Console.ReadLine
        Dim height As Double = Console.ReadLine()
        Dim initial As Char = Console.ReadLine()
        Console.WriteLine("{0} ({3}) is {1} and {2} m", name, age + 1, height, initial)
        Console.WriteLine(Console.ReadLine() Is Nothing)
    End Sub
End Module
