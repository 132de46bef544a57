foreach (double x in new[] { 0.5, 1.5, 2.5, -0.5, -1.5, 2.6, -2.6 })
{
    Console.WriteLine($"{x} {Math.Round(x)} {(int)x} {Convert.ToInt32(x)} {Math.Floor(x)} {Math.Ceiling(x)} {Math.Truncate(x)}");
}
Console.WriteLine(Math.Round(2.5, MidpointRounding.AwayFromZero));
Console.WriteLine(Math.Round(3.14159, 2) + " " + Math.Round(2.675, 2) + " " + Math.Round(0.125, 2));
