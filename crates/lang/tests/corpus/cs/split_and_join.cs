string[] parts = "a,b,,c".Split(',');
Console.WriteLine(parts.Length + " " + string.Join("|", parts));
Console.WriteLine("one two  three".Split().Length + " " + "a, b".Split(", ")[1]);
Console.WriteLine("a  b".Split(' ', StringSplitOptions.RemoveEmptyEntries).Length);
char[] letters = "stressed".ToCharArray();
Array.Reverse(letters);
Console.WriteLine(new string(letters));
Console.WriteLine(letters);
