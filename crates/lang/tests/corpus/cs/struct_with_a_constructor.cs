var points = new List<Point> { new Point(1, 2) };
Point copy = points[0];
copy.Shift();
Console.WriteLine(copy.x + " " + points[0].x + " " + copy.Equals(new Point(2, 2)));
Console.WriteLine(copy);

struct Point
{
    public int x, y;
    public Point(int x, int y) { this.x = x; this.y = y; }
    public void Shift() { x++; }
}
