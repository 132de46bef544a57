var cars = new List<Car>
{
    new Car { Make = "small", Price = 8000 },
    new Car { Make = "large", Price = 21000 },
};
cars[0].Price -= 500;
foreach (Car car in cars) Console.WriteLine($"{car.Make,-8}{car.Price,7}{car.Doors,2}");

class Car
{
    public string Make;
    public int Price;
    public int Doors = 4;
}
