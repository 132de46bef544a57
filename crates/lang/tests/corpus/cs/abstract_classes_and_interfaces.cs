var shapes = new List<IShape> { new Square(2), new Square() };
foreach (var shape in shapes) Console.WriteLine(shape.Area());
if (shapes[0] is Square square) Console.WriteLine(square.Describe());
Console.WriteLine(((Shape)shapes[1]).Describe());

interface IShape { double Area(); }

abstract class Shape : IShape
{
    public abstract double Area();
    public string Describe() => "area " + Area();
}

class Square : Shape
{
    private readonly double side;
    public Square() : this(1) { }
    public Square(double side) { this.side = side; }
    public override double Area() => side * side;
}
