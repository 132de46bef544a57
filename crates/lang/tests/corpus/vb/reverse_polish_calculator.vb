Module Program
    Sub Main()
        Dim numbers As New Stack(Of Double)
        For Each token As String In Split(Console.ReadLine())
            If IsNumeric(token) Then
                numbers.Push(token)
            Else
                Dim second = numbers.Pop(), first = numbers.Pop
                Select Case token
                    Case Is = "+" : numbers.Push(first + second)
                    Case "*" : numbers.Push(first * second)
                    Case "/" : numbers.Push(first / second)
                End Select
            End If
        Next
        Console.WriteLine(numbers.Peek)
    End Sub
End Module
