string? line = Console.ReadLine();
string next = Console.ReadLine() ?? "default";
int? best = null;
Console.WriteLine(line!.Length + next + best.HasValue + (best ?? 5) + line?.ToUpper());
best = 3;
string missing = null;
missing ??= "set";
Console.WriteLine(best.Value + " " + (best > 2) + missing + (missing is not null));
