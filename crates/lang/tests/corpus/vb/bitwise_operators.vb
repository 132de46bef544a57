Module Program
    Sub Main()
        Dim a As Integer = 12, b As Integer = 10
        Console.WriteLine($"{a And b} {a Or b} {a Xor b} {Not a} {a << 2} {-9 >> 1} {&HFF}")
        Console.WriteLine(Convert.ToString(a, 2).PadLeft(8, "0"c) & " " & Hex(255) & " " & Convert.ToInt32("1011", 2))
    End Sub
End Module
