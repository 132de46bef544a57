foreach (string text in new string[] { "12", " 7 ", "-3", "4.5", "", "ten", "99999999999" })
{
    bool whole = int.TryParse(text, out int number);
    double real;
    bool isReal = double.TryParse(text, out real);
    Console.WriteLine($"[{text}] {whole} {number} {isReal} {real}");
}
