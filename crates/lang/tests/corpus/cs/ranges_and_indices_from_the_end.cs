string word = "computer";
int[] cells = { 1, 2, 3, 4 };
Console.WriteLine(word[^1] + " " + word[1..4] + " " + word[..2] + " " + word[^3..]);
Console.WriteLine(cells[^2] + " " + string.Join(",", cells[1..]));
