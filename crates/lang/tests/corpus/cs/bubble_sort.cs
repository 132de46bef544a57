int[] items = { 5, 1, 4, 2, 8, -3 };
bool swapped = true;
while (swapped)
{
    swapped = false;
    for (int i = 0; i < items.Length - 1; i++)
    {
        if (items[i] > items[i + 1])
        {
            (items[i], items[i + 1]) = (items[i + 1], items[i]);
            swapped = true;
        }
    }
    Console.WriteLine(string.Join(" ", items));
}
