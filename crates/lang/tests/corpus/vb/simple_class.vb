Class Account
    Public Shared Opened As Integer
    Private balance As Double
    Public Property Owner As String

    Public Sub New(owner As String, balance As Double)
        Me.Owner = owner
        Me.balance = balance
        Opened += 1
    End Sub

    Public ReadOnly Property IsEmpty As Boolean
        Get
            Return balance = 0
        End Get
    End Property

    Public Sub Deposit(amount As Double)
        balance += amount
    End Sub

    Public Overrides Function ToString() As String
        Return $"{Owner}: {balance:F2}"
    End Function
End Class

Module Program
    Sub Main()
        Dim first As New Account("Pupil 1", 0)
        Dim second As Account = New Account("Pupil 2", 0)
        Dim same = first
        same.Deposit(2.5)
        Console.WriteLine(first)
        Console.WriteLine(second.IsEmpty & " " & Account.Opened & " " & (first Is same) & " " & (second IsNot Nothing))
    End Sub
End Module
