Module Program
    Sub Main()
        Try
            Dim n As Integer = CInt("abc")
        Catch ex As FormatException
            Console.WriteLine("never")
        End Try
    End Sub
End Module
