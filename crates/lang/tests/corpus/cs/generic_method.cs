int a = 1, b = 2;
Swap(ref a, ref b);
Console.WriteLine(a + " " + b);

static void Swap<T>(ref T x, ref T y)
{
    T temp = x;
    x = y;
    y = temp;
}
