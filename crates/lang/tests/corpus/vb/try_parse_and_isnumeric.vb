Module Program
    Sub Main()
        For Each text As String In {"12", " 7 ", "-3", "4.5", "", "ten", "99999999999"}
            Dim number As Integer
            Dim real As Double
            Console.WriteLine($"[{text}] {Integer.TryParse(text, number)} {number} {Double.TryParse(text, real)} {real} {IsNumeric(text)}")
        Next
    End Sub
End Module
