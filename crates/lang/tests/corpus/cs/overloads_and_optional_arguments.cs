class Program
{
    static string Show(int n) => "whole " + n;
    static string Show(double n) => "real " + n;
    static string Show(string a, string b = "!") { return a + b; }
    static double Half(double n) { return n / 2; }
    static double Widen(int n) { return n; }

    static void Main()
    {
        Console.WriteLine(Show(1) + ", " + Show(1.5) + ", " + Show("hi") + ", " + Show(b: "?", a: "hi"));
        Console.WriteLine(Half(5) + " " + Widen(5) / 2);
    }
}
