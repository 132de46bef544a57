using System;
using System.Collections.Generic;
using System.Linq;
namespace App {
  struct Pupil { public string Name; public int[] Marks; public double Avg() { return Marks.Average(); } }
  abstract class Shape { public abstract double Area(); public override string ToString() => $"{GetType().Name} {Area():F1}"; }
  class Sq : Shape { double s; public Sq(double s) { this.s = s; } public override double Area() => s * s; }
  class Node { public int V; public Node Next; public static int Count = 0; public Node(int v) : this(v, null) {} public Node(int v, Node n) { V = v; Next = n; Count++; } }
  internal class Program {
    const int Size = 3;
    static char[,] board = new char[Size, Size];
    static Random rnd = new Random(42);
    static void Swap(ref int a, ref int b) { int t = a; a = b; b = t; }
    static (int min, int max) Range(List<int> xs) => (xs.Min(), xs.Max());
    static void Main(string[] args) {
      Console.WriteLine(rnd.Next(100) + " " + rnd.Next(1, 7) + " " + rnd.NextDouble());
      Pupil[] ps = new Pupil[2]; ps[0].Name = "A"; ps[0].Marks = new int[] {1,2};
      Console.WriteLine(ps[0].Avg()); Console.WriteLine(new Sq(2));
      int[] a = {3,1,2}; Swap(ref a[0], ref a[2]); Console.WriteLine(string.Join(",", a));
      var (lo, hi) = Range(a.ToList()); Console.WriteLine(lo + ":" + hi + Range(new List<int>{5}).max);
      Node h = null; for (int i = 0; i < 3; i++) h = new Node(i, h);
      for (Node n = h; n != null; n = n.Next) Console.Write(n.V); Console.WriteLine(Node.Count);
      board[1,1] = 'X'; Console.WriteLine(board[0,0] == '\0'); 
      char c = 'a'; c++; c = (char)((c - 'a' + 25) % 26 + 'a'); Console.WriteLine(c + "" + (c + 1));
      double avg = (double)a.Sum() / a.Length; Console.WriteLine("{0,6:0.00}|{1,-4}|", avg, 7);
      var d = new Dictionary<string,int>{{"a",1},{"b",2}}; d["a"]++; foreach (var kv in d.OrderByDescending(k => k.Value).ThenBy(k => k.Key)) Console.WriteLine($"{kv.Key}={kv.Value}");
      string s = "hello"; Console.WriteLine(new string(s.Reverse().ToArray()) + s[^1] + s[1..3] + s.Count(ch => ch == 'l'));
      long f = 1; for (int i = 1; i <= 20; i++) f *= i; Console.WriteLine(f);
      int x = 5; x = x++ + ++x; Console.WriteLine(x > 3 ? "y" : "n"); (a[0], a[1]) = (a[1], a[0]); Console.WriteLine(a[0]);
      Console.WriteLine(2.5.ToString("F0") + 0.125.ToString("F2") + (1.005).ToString("F2") + 12.5m.ToString("C"));
      float fl = 1.1f * 3; Console.WriteLine(fl); Console.WriteLine(10 / 4 * 2.0); Console.WriteLine(Math.Round(2.675, 2));
      if (x < 20 && a[0] > 0) Console.WriteLine((x) - 1);
    }
  }
}
