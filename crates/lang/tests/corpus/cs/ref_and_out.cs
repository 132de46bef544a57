class Program
{
    static void Swap(ref int a, ref int b)
    {
        int temp = a;
        a = b;
        b = temp;
    }

    static void Divide(int a, int b, out int whole, out int left)
    {
        whole = a / b;
        left = a % b;
    }

    static void Change(int number, int[] cells)
    {
        number = 0;
        cells[0] = 0;
        cells = new int[] { 7, 7 };
    }

    static void Main()
    {
        int x = 1, y = 2;
        int[] cells = { 5, 6 };
        Swap(ref x, ref y);
        Swap(ref cells[0], ref cells[1]);
        Change(x, cells);
        Divide(17, 5, out y, out int left);
        Console.WriteLine($"{x} {y} {left} {cells[0]} {cells[1]}");
    }
}
