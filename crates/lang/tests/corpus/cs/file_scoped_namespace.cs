namespace School;

#region The program
public static class Program
{
    private static readonly int[] Sizes = [1, 2, 3];

    public static int Main()
    {
        List<string> names = ["a", "b"];
        System.Console.WriteLine(Sizes.Length + names.Count);
        return 0;
    }
}
#endregion
