class Program
{
    struct Point
    {
        public int X;
        public int Y;
    }

    static void Move(Point p) { p.X = 100; }

    static void Main()
    {
        Point a;
        a.X = 1;
        a.Y = 2;
        Point b = a;
        b.X = 5;
        Move(a);
        Point[] points = new Point[2];
        points[0].Y = 7;
        points[1] = a;
        a.Y = 9;
        Console.WriteLine($"{a.X} {b.X} {points[0].X} {points[0].Y} {points[1].Y}");
    }
}
