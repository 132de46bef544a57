class Counter
{
    static int made = 10;
    public int Id = ++made;
    public List<int> Items = new List<int>();
    public string Label;
    public Counter() { Console.WriteLine("made " + Id + (Label == null)); }
}

class Special : Counter
{
    public Special() { Console.WriteLine("special"); }
}

class Program
{
    static int first = 2, second = first * 3;

    static void Main()
    {
        Counter a = new Counter(), b = new Special();
        a.Items.Add(second);
        Console.WriteLine(b.Items.Count + " " + a.Items[0] + " " + a + " " + b.GetType().Name + " " + a.Equals(b) + " " + (a as Special == null));
    }
}
