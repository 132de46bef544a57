var list = new List<int> { 1, 2, 3 };
foreach (int n in list)
{
    Console.WriteLine(n);
    if (n == 2) list.Remove(n);
}
