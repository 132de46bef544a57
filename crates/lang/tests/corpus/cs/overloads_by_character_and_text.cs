class Program
{
    static string Kind(char c) => "char";
    static string Kind(string s) => "string";
    static string Kind(long n) => "long";
    static string Kind(int[] a) => "array";
    static double Mean(int a, int b) { return (a + b) / 2; }

    static void Main()
    {
        Console.WriteLine(Kind('a') + Kind("a") + Kind(1) + Kind(new int[0]) + Kind("ab"[0]) + Mean(1, 2));
    }
}
