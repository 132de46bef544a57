string card = "79927398713";
int wrong = 0, right = 0;
for (int i = card.Length - 1; i >= 0; i--)
{
    wrong += Convert.ToInt32(card[i]);
    right += int.Parse(card[i].ToString()) * (i % 2 + 1) + Convert.ToInt32(card.Substring(i, 1)) - (card[i] - 48);
}
Console.WriteLine(wrong + " " + right + " " + card[0] + card[1] + " " + (card[0] + card[1]));
