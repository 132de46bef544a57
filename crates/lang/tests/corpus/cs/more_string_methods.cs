string s = "--a-b;c--";
Console.WriteLine(s.Trim('-') + " " + s.TrimEnd('-') + " " + s.Split('-', ';').Length + " " + s.Split(new char[] { ';' })[1]);
Console.WriteLine(string.Concat("a", 1, 'c') + " " + s.Count(c => c == '-') + " " + s.First() + s.Last() + " " + s.StartsWith('-'));
Console.WriteLine(char.GetNumericValue('7') + " " + char.IsDigit("a1", 1) + " " + char.IsNumber('3') + " " + char.IsSymbol('+') + " " + string.Equals("a", "A"));
