using static System.Console;
using static System.Math;

WriteLine(Sqrt(Abs(-9)) + Round(PI, 1));
