Module Program
    Sub Main()
        Const Rate As Double = 0.2
        Const Size = 4
        Dim a, b As Integer, label As String
        Dim flag As Boolean
        Dim inferred = 7
        Dim real = 7.0
        inferred = 2.6
        real = 2.6
        Console.WriteLine($"{a} {b} [{label}] {flag} {inferred} {real} {Size * Rate}")
        Console.WriteLine((label = "") & " " & (label Is Nothing) & " " & Len(label))
    End Sub
End Module
