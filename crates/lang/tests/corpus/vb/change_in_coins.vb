Module Program
    Sub Main()
        Dim amount As Single = Console.ReadLine()
        Dim pence As Integer = amount * 100
        For Each coin As Integer In New Integer() {200, 100, 50, 20, 10, 5, 2, 1}
            If pence \ coin > 0 Then Console.WriteLine("{0,2} x {1}", pence \ coin, IIf(coin >= 100, "£" & coin / 100, coin & "p"))
            pence = pence Mod coin
        Next
    End Sub
End Module
