var actions = new List<Func<int>>();
foreach (int n in new[] { 1, 2 }) actions.Add(() => n);
for (int i = 0; i < 2; i++) actions.Add(() => i);
foreach (var action in actions) Console.Write(action());
