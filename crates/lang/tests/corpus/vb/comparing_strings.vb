Module Program
    Sub Main()
        Dim a As String = "apple"
        Console.WriteLine($"{a = "Apple"} {a <> "pear"} {a < "banana"} {"Zebra" < a} {a(0) = "a"} {a.CompareTo("banana")}")
        Console.WriteLine($"{a Like "a*e"} {"A12" Like "[A-Z]##"} {a Like "?"}")
    End Sub
End Module
