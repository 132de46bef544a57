Option Strict On
Imports System.Console

Module Program
    Sub Main()
        Write("Name: ")
        WriteLine("Hello " & ReadLine())
    End Sub
End Module
