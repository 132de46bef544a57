Module Program
    Class Node
        Public Value As Integer
        Public Left, Right As Node
    End Class

    Sub Insert(ByRef at As Node, value As Integer)
        If IsNothing(at) Then
            at = New Node()
            at.Value = value
        ElseIf value < at.Value Then
            Insert(at.Left, value)
        Else
            Insert(at.Right, value)
        End If
    End Sub

    Sub Walk(at As Node)
        If Not at Is Nothing Then
            Walk(at.Left)
            Console.Write(at.Value)
            Walk(at.Right)
        End If
    End Sub

    Sub Main()
        Dim root As Node
        For Each n In {5, 2, 8, 1, 9}
            Insert(root, n)
        Next
        Walk(root)
    End Sub
End Module
