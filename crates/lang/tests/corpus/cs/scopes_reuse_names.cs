class Program
{
    static int count = 10;

    static void Main()
    {
        for (int i = 0; i < 2; i++) { int value = i; Console.Write(value); }
        for (int i = 5; i < 7; i++) { string value = "v" + i; Console.Write(value); }
        { double count = 1; Console.Write(count / 2); }
        Console.WriteLine(count / 4);
    }
}
