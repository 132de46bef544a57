int Total(int n) => n == 0 ? 0 : n + Total(n - 1);
Console.WriteLine(Total(3000));
