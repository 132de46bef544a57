class Program
{
    static List<int> Sort(List<int> items)
    {
        if (items.Count <= 1) return items;
        int middle = items.Count / 2;
        List<int> left = Sort(items.GetRange(0, middle));
        List<int> right = Sort(items.GetRange(middle, items.Count - middle));
        List<int> merged = new List<int>();
        while (left.Count > 0 && right.Count > 0)
        {
            List<int> lower = left[0] <= right[0] ? left : right;
            merged.Add(lower[0]);
            lower.RemoveAt(0);
        }
        merged.AddRange(left);
        merged.AddRange(right);
        return merged;
    }

    static void Main()
    {
        Console.WriteLine(string.Join(" ", Sort(new List<int>() { 38, 27, 43, 3, 9, 82, 10 })));
    }
}
