var ages = new Dictionary<string, int>();
ages.Add("a", 1);
ages.Add("a", 2);
