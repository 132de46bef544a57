string nothing = null;
Console.WriteLine(nothing);
Console.WriteLine($"[{nothing}] {nothing?.Length} {nothing == ""} {string.IsNullOrEmpty(nothing)}");
Console.WriteLine(string.Join(",", new string[2]) + (int)(new char[1])[0] + default(int));
