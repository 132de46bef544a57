string[,] board = new string[3, 3];
for (int i = 0; i < 9; i++) board[i / 3, i % 3] = i % 2 == 0 ? "X" : "O";
for (int r = 0; r <= board.GetUpperBound(0); r++, Console.WriteLine())
    for (int c = 0; c < 3; c++) Console.Write($"{board[r, c],2}{(c < 2 ? " |" : "")}");
int m = 67;
string g = m switch { >= 70 => "A", >= 50 and < 70 => "B", _ => "U" };
Console.WriteLine(g + @" c:\x ""q""" + $"{{{m}}} {m / 8.0:0.00} {m:C} {-m:N1} {true}");
(int lo, int hi) Range(int[] a) => (a.Min(), a.Max());
var (lo, hi) = Range(new[] { 3, 9, 1 }); Console.WriteLine($"{lo}..{hi} {new[] { 1, 2 }.Average()}");
List<string> names = ["x", "y"]; names.AddRange(new[] { "a" }); names.Sort((a, b) => b.CompareTo(a)); names.ForEach(Console.WriteLine);
Console.WriteLine("abc".Equals("ABC", StringComparison.OrdinalIgnoreCase) + " " + string.IsNullOrWhiteSpace(" ") + "abcdef"[1..^1] + "a-b".Replace('-', '+'));
double.TryParse("x", out double v); Console.WriteLine(v + " " + Math.Pow(2, 10) + " " + Math.Sqrt(2).ToString("F3") + " " + 7.5 % 2 + " " + 1e15 + " " + 100.0 * 1.1);
try { Convert.ToInt32("4.5"); } catch (FormatException e) { Console.WriteLine(e.Message); }
try { "abc".Substring(2, 5); } catch (Exception e) when (e is ArgumentOutOfRangeException) { Console.WriteLine("range"); }
System.Threading.Thread.Sleep(1);
Console.WriteLine(Convert.ToInt32(Console.ReadLine()));
