int[] sorted = { 2, 3, 5, 7, 11, 13, 17 };
for (int attempt = 0; attempt < 2; attempt++)
{
    int wanted = int.Parse(Console.ReadLine());
    int low = 0, high = sorted.Length - 1, found = -1;
    while (low <= high && found == -1)
    {
        int middle = (low + high) / 2;
        Console.WriteLine("looking at " + sorted[middle]);
        if (sorted[middle] == wanted) found = middle;
        else if (sorted[middle] < wanted) low = middle + 1;
        else high = middle - 1;
    }
    Console.WriteLine(found >= 0 ? "Found at " + found : "Not found");
}
