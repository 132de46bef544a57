Module Program
    Sub Main()
        Dim things As New ArrayList
        things.Add(1)
        things.Add("two")
        For Each thing In things
            Console.WriteLine(thing)
        Next
        Console.WriteLine(things.Count)
    End Sub
End Module
