Module Program
    Sub SetAge(age As Integer)
        If age < 0 Then Throw New ArgumentException("age cannot be negative")
    End Sub

    Sub Main()
        Try
            SetAge(-1)
        Catch ex As Exception
            Console.WriteLine(ex.Message)
        End Try
        SetAge(-2)
    End Sub
End Module
