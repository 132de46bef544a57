Module Program
    Sub Main()
        For Each text As String In {"4", "0", "four", "99999999999"}
            Try
                Console.WriteLine(12 \ CInt(text))
            Catch ex As InvalidCastException
                Console.WriteLine("Not a number")
            Catch ex As DivideByZeroException
                Console.WriteLine(ex.Message)
            Catch ex As Exception
                Console.WriteLine(ex.GetType().Name)
            Finally
                Console.WriteLine("checked " & text)
            End Try
        Next
    End Sub
End Module
