Module Program
    Sub Main()
        Dim price As Decimal = 2.5D
        Console.WriteLine(price * 3)
        Console.WriteLine(0.1D + 0.2D = 0.3D)
        Console.WriteLine(price / 3)
        Console.WriteLine(Math.Round(2.675D, 2))
        price = "1.10"
        Console.WriteLine(price + 1)
        price = 19.99
        Console.WriteLine((price * 1.2).ToString("0.00"))
    End Sub
End Module
