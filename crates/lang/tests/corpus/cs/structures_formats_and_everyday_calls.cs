using System;
using System.Collections.Generic;
using System.Linq;
namespace App {
  struct Pupil { public string Name; public int Mark; }
  enum Day { Mon = 1, Tue, Wed }
  internal class Program {
    const double VAT = 0.2;
    static readonly Random rnd = new Random();
    static void Swap<T>(ref T a, ref T b) { T t = a; a = b; b = t; }
    static bool Div(int a, int b, out int q, out int r) { q = a / b; r = a % b; return r == 0; }
    static int Sum(params int[] xs) => xs.Sum();
    static void Main(string[] args) {
      Pupil[] ps = new Pupil[2]; ps[0].Name = "Al"; ps[0].Mark = 7; Pupil c = ps[0]; c.Mark++;
      Console.WriteLine("{0,-6}|{1,4:D3}|{2:F2}|{3:N0}|{4:P0}|{5:0.##}|{6:X}", ps[0].Name, ps[0].Mark, 2.005, 1234567.5, VAT, 3.10, 255);
      Swap(ref ps[0], ref ps[1]); Console.WriteLine(ps[0].Name == null);
      Div(-7, 2, out int q, out var r); Console.WriteLine(q + " " + r + " " + Sum(1, 2, 3) + 1 + 2);
      Console.WriteLine((Day)2 + " " + (int)Day.Wed + " " + Enum.GetNames(typeof(Day)).Length);
      char ch = 'a'; ch += (char)2; Console.WriteLine(ch + 1); Console.WriteLine((char)(ch + 1)); Console.WriteLine('a' + 'b' + "c");
      Console.WriteLine(Math.Round(2.5) + " " + Math.Round(2.5, MidpointRounding.AwayFromZero) + " " + Convert.ToInt32(3.5) + " " + (int)-3.9 + " " + 1 / 3.0 + " " + 1f / 3 + " " + 1m / 3);
      Console.WriteLine(Convert.ToString(10, 2).PadLeft(8, '0') + Convert.ToInt32("1010", 2) + new string('*', 3) + string.Concat(Enumerable.Repeat("ab", 2)));
      var words = "b a  c".Split(' ', StringSplitOptions.RemoveEmptyEntries); Array.Sort(words); Array.Reverse(words); Console.WriteLine(string.Join("-", words) + words);
      var d = new Dictionary<string, int> { ["a"] = 1, ["b"] = 2 };
      foreach (KeyValuePair<string, int> kv in d.OrderByDescending(k => k.Value)) Console.WriteLine(kv);
      int big = int.MaxValue; big++; Console.WriteLine(big); Console.WriteLine(5.0 / 0);
      char[] cs = "hello".ToCharArray(); Array.Reverse(cs); Console.WriteLine(cs); Console.WriteLine(new string(cs).Insert(1, "_").Remove(3, 1).IndexOf("l"));
      Array.Resize(ref words, 4); Console.WriteLine(words[3] ?? "none"); Console.WriteLine(char.GetNumericValue('7') + " " + char.IsPunctuation('!') + string.Compare("a", "B"));
      var l = new List<int> { 1, 2, 3 }; foreach (int n in l) if (n == 1) l.Remove(n);
    }
  }
}
