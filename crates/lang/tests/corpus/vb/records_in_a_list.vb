Module Program
    Class Car
        Public Make As String
        Public Price As Integer
        Public Doors As Integer = 4
    End Class

    Sub Main()
        Dim cars As New List(Of Car)
        cars.Add(New Car With {.Make = "small", .Price = 8000})
        cars.Add(New Car With {.Make = "large", .Price = 21000})
        cars(0).Price -= 500
        For Each item In cars
            Console.WriteLine($"{item.Make,-8}{item.Price,7}{item.Doors,2}")
        Next
    End Sub
End Module
