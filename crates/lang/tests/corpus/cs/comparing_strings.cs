string a = "apple", b = "APPLE".ToLower();
Console.WriteLine((a == b) + " " + a.Equals(b) + " " + (a != "Apple"));
Console.WriteLine(a.CompareTo("banana") + " " + string.Compare("pear", a) + " " + a.CompareTo(b));
Console.WriteLine(a.Equals("APPLE", StringComparison.OrdinalIgnoreCase));
