Module Program
    Sub Main()
        Dim names = {"Pencil", "Calculator", "Paper"}
        Dim quantities = {3, 1, 12}
        Dim prices = {0.35, 12.99, 1.125}
        Dim total As Double
        Console.WriteLine("{0,-12}{1,4}{2,9}", "Item", "Qty", "Cost")
        For i = 0 To 2
            total += quantities(i) * prices(i)
            Console.WriteLine(names(i).PadRight(12) & quantities(i).ToString.PadLeft(4) & (quantities(i) * prices(i)).ToString("F2").PadLeft(9))
        Next
        Console.WriteLine("Total £" & Math.Round(total, 2))
    End Sub
End Module
