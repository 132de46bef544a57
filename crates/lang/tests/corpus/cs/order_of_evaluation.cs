int total = 1;
int AddTen() { total += 10; return 1; }
total += AddTen();
Console.WriteLine(total);
Console.WriteLine(total + AddTen() + total);
int[] a = { 0, 0, 0 };
int i = 0;
a[i] = i = 2;
Console.WriteLine(string.Join(",", a));
