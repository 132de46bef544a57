string name = "pupil";
name.ToUpper();
Console.WriteLine(name + int.TryParse("5", out _) + int.TryParse("6", out var six) + six + nameof(name));
