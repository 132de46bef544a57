int[] tops = { 7, -7, 7, -7, 1 };
int[] bottoms = { 2, 2, -2, -2, 3 };
for (int i = 0; i < tops.Length; i++)
{
    int a = tops[i], b = bottoms[i];
    Console.WriteLine($"{a / b} {a % b} {(double)a / b} {(double)(a / b)}");
}
Console.WriteLine(-7.5 % 2);
double half = 1 / 2;
Console.WriteLine(half);
