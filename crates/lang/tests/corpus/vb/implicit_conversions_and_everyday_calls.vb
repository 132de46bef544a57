Imports System
Module Module1
    Const Rate As Decimal = 0.2
    Enum Suit
        Hearts
        Clubs
    End Enum
    Structure Book
        Public Title As String
        Public Price As Single
    End Structure
    Sub Bump(ByRef n As Integer, Optional by As Integer = 1)
        n += by
    End Sub
    Sub Main()
        Dim b(2) As Book, n As Integer = "5"
        With b(1)
            .Title = "T" : .Price = 4.99
        End With
        Bump(n) : Bump(n, by:=2) : Call Bump((n))
        Console.WriteLine("{0} {1} {2} {3}", b(1).Price * 3, n, b.Length, b(0).Title = "")
        Console.WriteLine(7 / 2 & " " & 7 \ 2 & " " & -7 Mod 3 & " " & 2 ^ 3 & " " & CInt(2.5) & CInt(3.5) & " " & Int(-2.5) & " " & ("1" + "2") & " " & ("1" + 2))
        Console.WriteLine(Format(3.14159, "0.00") & FormatNumber(1234.5, 2) & " " & Format(0.5, "Percent") & " " & (10 * Rate).ToString("N2") & Str(5) & Val("12ab"))
        Console.WriteLine(Suit.Clubs & " " & Suit.Clubs.ToString() & " " & CInt(True) & " " & (Not 5) & " " & (True Xor False))
        For x As Double = 1 To 0 Step -0.25
            Console.Write(x & vbTab)
        Next
        Dim s As String = "Computer"
        Console.WriteLine(s.Chars(0) & s(1) & Microsoft.VisualBasic.Left(s, 3) & InStr(s, "put") & s.Substring(3).ToUpper & StrReverse(s) & Chr(Asc("a") + 1))
        Select Case n
            Case Is < 5 : Console.WriteLine("low")
            Case 5 To 7, 9
                Console.WriteLine("mid")
            Case Else
                Console.WriteLine($"high {n,4} {n / 3:F1}")
        End Select
        Dim d As New Dictionary(Of String, List(Of Integer)) From {{"a", New List(Of Integer) From {1, 2}}}
        For Each kv In d
            Console.WriteLine(kv.Key & String.Join(",", kv.Value) & kv.Value.Sum() & If(d.ContainsKey("b"), "y", "n"))
        Next
        Dim age As Integer = "ten"
    End Sub
End Module
