double x = 1234.5678;
int n = 42;
Console.WriteLine($"{x:F2}|{x:F0}|{x:N1}|{x:0.00}|{x:#,##0}|{x:0.#}|{0.5:#.##}|{x:E2}");
Console.WriteLine($"{n:D5}|{n:000}|{n:F1}|{n:X}|{-n:D4}|{0.256:P1}|{0.256:0%}");
Console.WriteLine($"{n,6}|{n,-6}|{x,10:F1}|{{braces}}|{(n > 1 ? "many" : "one")}");
Console.WriteLine(2.5.ToString("F0") + " " + 0.125.ToString("F2") + " " + 2.675.ToString("0.00") + " " + 2.675.ToString("F2"));
