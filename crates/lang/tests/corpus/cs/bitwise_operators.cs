int a = 12, b = 10;
Console.WriteLine($"{a & b} {a | b} {a ^ b} {~a} {a << 2} {-9 >> 1} {0xFF} {0b1011}");
Console.WriteLine(Convert.ToString(a, 2).PadLeft(8, '0') + " " + Convert.ToString(255, 16));
Console.WriteLine(Convert.ToInt32("1011", 2) + " " + Convert.ToInt32("FF", 16) + " " + 255.ToString("X4"));
