Module Program
    Function Counter() As Integer
        Static calls As Integer = 0
        calls += 1
        Return calls
    End Function
    Sub Main()
        Counter() : Console.WriteLine(Counter())
        Dim nums() As Integer = {4, 5, 6}
        Dim entry As String = "5"
        Console.WriteLine(Array.IndexOf(nums, entry) & " " & nums.Contains(entry) & " " & Array.IndexOf(nums, 5.0) & Array.IndexOf(nums, 6))
        Dim words() As String = {"a", "b"}
        Console.WriteLine(Array.IndexOf(words, "b"c))
        For i = 1 To 2
            Dim t As Integer
            t += 1
            Console.Write(t)
        Next
        Dim al As New ArrayList
        al.Add(3) : al.Add("x")
        Console.WriteLine(al.Count & al(1))
        Dim total = 1 + _
            2 +
            3
        REM note
        Do
            total -= 4
        Loop While total > 0
        Console.WriteLine(total & " " & Math.Round(2.675, 2) & " " & IsNumeric("1.5") & " " & Char.IsUpper("Ab") & " " & CBool("true") & " " & 1 / 0)
        Try
            Dim z As Integer = total / 0
        Catch ex As OverflowException
            Console.WriteLine(ex.Message)
        End Try
        Try
            Dim z As Integer = CInt("x")
        Catch ex As Exception
            Console.WriteLine(ex.Message)
        End Try
    End Sub
End Module
