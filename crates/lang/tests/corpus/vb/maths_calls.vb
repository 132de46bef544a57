Imports System.Math

Module Program
    Sub Main()
        Console.WriteLine($"{Math.Sqrt(16)} {Sqrt(2)} {Math.Pow(2, 10)} {Abs(-3)} {Math.Abs(-3.5)} {9 ^ 0.5}")
        Console.WriteLine($"{Math.Max(3, 7)} {Math.Min(-1, 1.5)} {Math.Sign(-9)} {Round(PI, 4)} {Math.Log10(1000)}")
    End Sub
End Module
