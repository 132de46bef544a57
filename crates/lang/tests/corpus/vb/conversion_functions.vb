Module Program
    Sub Main()
        Console.WriteLine(CInt("42") + CInt(" -7 ") + CInt("2.5") + CDbl("1e2"))
        Console.WriteLine(CStr(12) & CStr(2.5) & CStr(True) & CChar("xyz") & 3.ToString())
        Console.WriteLine(Val("12abc") & " " & Val("abc") & " " & Val(" 3.5 kg") & "[" & Str(5) & "][" & Str(-5) & "]")
        Console.WriteLine(Integer.Parse("8") + Convert.ToInt32("9") + Double.Parse("0.5") + CType("4", Integer))
        Console.WriteLine(Asc("A") & " " & Chr(98) & " " & AscW("z"c) & " " & ChrW(67))
    End Sub
End Module
