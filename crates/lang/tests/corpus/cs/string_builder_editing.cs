var text = new System.Text.StringBuilder("hello");
text[0] = 'j';
text.Insert(0, ">").Replace("ll", "L").Remove(1, 1);
Console.WriteLine(text + " " + text.Length);
text.Clear();
Console.WriteLine(text.Length);
