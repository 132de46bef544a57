Module Program
    Sub Greet
        Console.WriteLine("hello")
    End Sub

    Sub Main()
        Greet
        Console.WriteLine
        Dim text As String = Console.ReadLine.ToUpper.Trim
        Console.WriteLine(text.Length.ToString & text.ToLower & text.Split(" ").Length & text.ToCharArray()(0))
    End Sub
End Module
