Module Program
    Sub Main()
        Console.WriteLine(2 + 3 * 4)
        Console.WriteLine(2 ^ 3 ^ 2)
        Console.WriteLine(-2 ^ 2)
        Console.WriteLine(2 ^ -1)
        Console.WriteLine(20 \ 3 * 2)
        Console.WriteLine(20 Mod 7 \ 2)
        Console.WriteLine(1 + 2 & 3 + 4)
        Console.WriteLine(Not 1 = 2)
        Console.WriteLine(True Or False And False)
    End Sub
End Module
