object[] things = { 1, "two", 3.5, 'c', true };
foreach (object thing in things) Console.WriteLine(thing + " " + (thing is int) + " " + (thing is string));
Console.WriteLine((int)things[0] + 1);
Console.WriteLine((int)things[2]);
