var first = new Pupil("Pupil 1", 15);
Console.WriteLine(first.Name + " " + (first == new Pupil("Pupil 1", 15)));
Console.WriteLine(first);

record Pupil(string Name, int Age);
