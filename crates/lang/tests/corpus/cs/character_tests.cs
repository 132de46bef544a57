foreach (char c in "aZ5 !")
{
    Console.WriteLine($"[{c}] {char.IsLetter(c)} {char.IsDigit(c)} {char.IsUpper(c)} {char.IsLower(c)} {Char.IsLetterOrDigit(c)} {char.IsWhiteSpace(c)} {char.IsPunctuation(c)} {char.ToUpper(c)}{char.ToLower(c)}");
}
