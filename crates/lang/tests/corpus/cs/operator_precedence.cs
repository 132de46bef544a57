int a = 2, b = 3, c = 4;
Console.WriteLine(a + b * c);
Console.WriteLine(c - b - a);
Console.WriteLine(c * b % 5 + c / b * b);
Console.WriteLine(a < b == b < c);
Console.WriteLine(a == 2 || b == 0 && c == 0);
Console.WriteLine(a ^ b);
Console.WriteLine(1 + a << b);
