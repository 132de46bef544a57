string text = Console.ReadLine();
int count = 1;
for (int i = 1; i <= text.Length; i++)
{
    if (i < text.Length && text[i] == text[i - 1]) count++;
    else
    {
        Console.Write(text[i - 1] + " " + count + " ");
        count = 1;
    }
}
