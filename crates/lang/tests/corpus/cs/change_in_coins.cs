double amount = Convert.ToDouble(Console.ReadLine());
int pence = (int)(amount * 100);
Console.WriteLine(pence + " " + (int)amount * 100 + " " + Convert.ToInt32(amount * 100));
foreach (var coin in new List<int>() { 200, 100, 50, 20, 10, 5, 2, 1, })
{
    if (pence / coin > 0) Console.WriteLine("{0,2} x {1}", pence / coin, coin >= 100 ? "£" + coin / 100 : coin + "p");
    pence %= coin;
}
