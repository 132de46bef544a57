Option Explicit On
Imports System
Imports System.Collections.Generic

Module Module1
    ''' <summary>Where the program starts.</summary>
    Sub Main(args As String())
        Console.Write("Hello, ") ' stays on the line
        REM an old kind of comment
        Console.WriteLine("world")
        Console.WriteLine()
        Console.ReadLine()
    End Sub
End Module
