string[] words = { "pear", "Fig", "apple", "Apple", "fig", "10", "9", "a b", "ab" };
Array.Sort(words);
Console.WriteLine(string.Join("|", words));
Console.WriteLine("a".CompareTo("B") + " " + string.Compare("a", "A", true) + " " + string.CompareOrdinal("a", "B") + " " + 'a'.CompareTo('d') + " " + 5.CompareTo(9));
