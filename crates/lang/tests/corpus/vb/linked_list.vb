Module Program
    Class Node
        Public Data As Integer
        Public [Next] As Node
    End Class

    Sub Main()
        Dim head As Node = Nothing
        For n = 3 To 1 Step -1
            head = New Node With {.Data = n, .Next = head}
        Next
        Do Until head Is Nothing
            Console.Write(head.Data & " ")
            head = head.Next
        Loop
    End Sub
End Module
