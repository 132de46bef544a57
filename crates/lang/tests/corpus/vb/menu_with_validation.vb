Module Program
    Function ReadChoice() As Integer
        Dim choice As Integer
        Do
            Console.Write("1 add, 2 list, 3 quit: ")
            Try
                choice = Console.ReadLine()
            Catch
                Console.WriteLine("Numbers only")
            End Try
        Loop While choice < 1 Or choice > 3
        Return choice
    End Function

    Sub Main()
        Dim tasks As New List(Of String)
        Dim choice As Integer
        Do
            choice = ReadChoice()
            Select Case choice
                Case 1
                    tasks.Add(Console.ReadLine().Trim)
                Case 2
                    For i = 0 To tasks.Count - 1
                        Console.WriteLine(i + 1 & ". " & tasks(i))
                    Next
            End Select
        Loop Until choice = 3
    End Sub
End Module
