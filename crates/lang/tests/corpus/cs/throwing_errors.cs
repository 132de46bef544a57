void SetAge(int age)
{
    if (age < 0) throw new ArgumentException("age cannot be negative");
}

try { SetAge(-1); }
catch (Exception error) { Console.WriteLine(error.Message); }
try { SetAge(-2); }
catch { Console.WriteLine("again"); throw; }
