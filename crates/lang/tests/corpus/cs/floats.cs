float third = 1f / 3;
float price = 19.99f;
Console.WriteLine(third);
Console.WriteLine(price * 3);
Console.WriteLine((double)price);
Console.WriteLine(0.1f + 0.2f);
Console.WriteLine(float.Parse("2.5") / 2);
