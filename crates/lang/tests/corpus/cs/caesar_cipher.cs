string Shift(string text, int key)
{
    string result = "";
    foreach (char letter in text)
    {
        if (char.IsLetter(letter))
        {
            char first = char.IsUpper(letter) ? 'A' : 'a';
            result += (char)((letter - first + key + 26) % 26 + first);
        }
        else result += letter;
    }
    return result;
}

string secret = Shift(Console.ReadLine(), 5);
Console.WriteLine(secret);
Console.WriteLine(Shift(secret, -5));
