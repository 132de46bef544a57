var first = new Player();
var second = new Player();
first.At.X = 3;
second.At = first.At;
second.At.X++;
Console.WriteLine(first.At.X + " " + second.At.X);

struct Point { public int X; }
class Player { public Point At; }
