Module Program
    Sub Main()
        Dim n As Integer = Integer.MaxValue
        Dim cells(0) As Integer
        Try
            n = "abc"
        Catch ex As Exception
            Console.WriteLine(ex.Message)
        End Try
        Try
            n += 1
        Catch ex As Exception When n > 0
            Console.WriteLine(ex.Message)
        End Try
        Try
            cells(1) = 0
        Catch ex As Exception
            Console.WriteLine(ex.Message)
            Exit Try
        End Try
    End Sub
End Module
