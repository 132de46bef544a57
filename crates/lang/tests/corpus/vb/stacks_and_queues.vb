Module Program
    Sub Main()
        Dim pile As New Stack(Of Char)
        Dim line As New Queue(Of String)()
        For Each c As Char In "abc"
            pile.Push(c)
            line.Enqueue(c)
        Next
        Console.WriteLine(pile.Peek() & line.Peek())
        While pile.Count > 0
            Console.WriteLine(pile.Pop() & line.Dequeue())
        End While
    End Sub
End Module
