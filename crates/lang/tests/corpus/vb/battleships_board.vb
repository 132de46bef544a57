Module Program
    Sub SetUp(ByRef board(,) As Char)
        For row = 0 To 3
            For column = 0 To 4
                board(row, column) = "-"
            Next
        Next
        board(1, 2) = "S"
        board(1, 3) = "S"
    End Sub

    Sub Main()
        Dim board(3, 4) As Char
        SetUp(board)
        Dim hits As Integer
        While hits < 2
            Dim shot As String = Console.ReadLine().ToUpper()
            Dim row As Integer = Asc(shot(0)) - Asc("A")
            Dim column As Integer = Val(shot(1)) - 1
            If board(row, column) = "S" Then
                board(row, column) = "h"
                hits += 1
            ElseIf board(row, column) = "-" Then
                board(row, column) = "m"
            End If
        End While
        For row = 0 To board.GetUpperBound(0)
            For column = 0 To board.GetUpperBound(1)
                Console.Write(board(row, column) & " ")
            Next
            Console.WriteLine()
        Next
    End Sub
End Module
