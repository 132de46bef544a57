int[] a = { 1, 3, 5, 7 };
int[] b = new int[6];
Array.Copy(a, b, 2);
a.CopyTo(b, 2);
Console.WriteLine(string.Join("", b) + " " + Array.BinarySearch(a, 5) + " " + Array.BinarySearch(a, 4) + " " + Array.Exists(a, n => n > 6));
Array.Fill(b, 9);
Array.Clear(b, 0, 2);
Console.WriteLine(string.Join("", b) + " " + a.GetUpperBound(0) + " " + a.Equals(a.ToArray()));
