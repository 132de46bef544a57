Module Program
    Sub Main()
        dim Total as integer = 1
        TOTAL += 1
        if total = 2 then console.writeline(tOtAl)
    End Sub
End Module
