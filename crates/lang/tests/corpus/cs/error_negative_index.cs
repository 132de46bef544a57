string word = "abc";
int i = 0;
Console.WriteLine(word[i - 1]);
