using System.Text.RegularExpressions;

Console.WriteLine(Regex.IsMatch("AB12", @"^[A-Z]{2}\d+$"));
