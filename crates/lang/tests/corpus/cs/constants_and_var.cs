const int Size = 4;
const double Rate = 0.2;
var count = 7;
var share = count / 2;
var exact = count / 2.0;
var label = "n" + Size;
double widened = count;
Console.WriteLine($"{share} {exact} {label} {widened / 2} {Size * Rate}");
