var capitals = new Dictionary<string, string> { ["France"] = "Paris" };
Console.WriteLine(capitals["France"]);
Console.WriteLine(capitals["Spain"]);
