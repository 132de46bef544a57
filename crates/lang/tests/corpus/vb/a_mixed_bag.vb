Module Module1
    Structure Pupil
        Dim name As String
        Dim mark As Integer
    End Structure
    Const MAX As Integer = 3
    Dim pupils(MAX) As Pupil
    Sub Main()
        Dim i, j As Integer, total As Double
        For i = 0 To MAX
            pupils(i).name = "P" & i
            pupils(i).mark = (i * 7) Mod 5
        Next i
        Dim temp As Pupil
        For i = 0 To MAX - 1
            For j = 0 To MAX - 1 - i
                If pupils(j).mark > pupils(j + 1).mark Then
                    temp = pupils(j) : pupils(j) = pupils(j + 1) : pupils(j + 1) = temp
                End If
            Next
        Next
        For Each p In pupils
            Console.WriteLine(p.name.PadRight(4) & p.mark.ToString)
            total += p.mark
        Next
        Console.WriteLine("Avg " & Format(total / 3, "0.00") & vbTab & Math.Round(total / 3, 1))
        Dim words As New List(Of String) From {"b", "a"}
        words.Sort
        Console.WriteLine(words(0) & words.Count & "a,b".Split(",")(1) & words(1)(0))
        Dim count As Integer = 0
        Dim len As Integer = 4
        Dim name As String = "Ann"
        Do While count < len
            count += 1
            If count = 2 Then Continue Do
            Console.Write(count)
        Loop
        Dim g(,) As Integer = {{1, 2}, {3, 4}}
        g(1, 1) += 1
        Console.WriteLine(g(1, 1) & g.GetLength(0) & Fact(5) & name.Length & If(count > 1, "y", "n"))
        Dim d As New Dictionary(Of Char, Integer)
        For Each ch As Char In "hello"
            If d.ContainsKey(ch) Then d(ch) += 1 Else d.Add(ch, 1)
        Next
        For Each kv In d
            Console.Write($"{kv.Key}{kv.Value} ")
        Next
        Greet
        Console.WriteLine(words.Where(Function(w) w > "a").Count())
        For k = 10 To 1 Step -4
            Console.Write(k)
        Next
        Console.ReadLine()
    End Sub
    Sub Greet()
        Console.WriteLine("hi")
    End Sub
    Function Fact(ByVal n As Integer) As Long
        If n <= 1 Then Return 1
        Fact = n * Fact(n - 1)
    End Function
End Module
