Module Program
    Sub Main()
        Dim number As Integer = Console.ReadLine()
        Dim bits As String = ""
        Do While number > 0
            bits = number Mod 2 & bits
            number = number \ 2
        Loop
        Console.WriteLine(bits)
        For i = 0 To bits.Length - 1
            number += CInt(bits.Substring(i, 1)) * 2 ^ (bits.Length - 1 - i)
        Next
        Console.WriteLine(number)
    End Sub
End Module
