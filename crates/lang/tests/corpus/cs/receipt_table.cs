string[] names = { "Pencil", "Calculator", "Paper" };
int[] quantities = { 3, 1, 12 };
double[] prices = { 0.35, 12.99, 1.125 };
double total = 0;
Console.WriteLine("{0,-12}{1,4}{2,9}", "Item", "Qty", "Cost");
Console.WriteLine(new String('-', 25));
for (int i = 0; i < names.Length; i++)
{
    total += quantities[i] * prices[i];
    Console.WriteLine($"{names[i],-12}{quantities[i],4}{quantities[i] * prices[i],9:F2}");
}
Console.WriteLine("Total £" + Math.Round(total, 2) + " with VAT £" + (total * 1.2).ToString("N2"));
