string word = "letter";
char[] shown = new string('_', word.Length).ToCharArray();
int lives = 3;
while (new string(shown) != word && lives > 0)
{
    Console.WriteLine(string.Join(" ", shown));
    char guess = Char.ToLower(Convert.ToChar(Console.ReadLine()));
    if (word.IndexOf(guess) < 0) lives--;
    for (int i = 0; i < word.Length; i++)
        if (word[i] == guess) shown[i] = guess;
}
Console.WriteLine($"You {(lives > 0 ? "win" : "lose")} with {lives} li{(lives == 1 ? "fe" : "ves")}");
