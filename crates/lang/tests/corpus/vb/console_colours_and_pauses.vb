Module Program
    Sub Main()
        Console.ForegroundColor = ConsoleColor.Green
        Console.WriteLine("green")
        Console.ResetColor()
        Threading.Thread.Sleep(1)
        System.Threading.Thread.Sleep(1)
        System.Console.WriteLine("done")
    End Sub
End Module
