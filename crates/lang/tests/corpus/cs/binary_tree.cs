class Node
{
    public int Value { get; }
    public Node Left, Right;
    public Node(int value) => Value = value;
}

class Program
{
    static void Insert(ref Node node, int value)
    {
        if (node == null) node = new(value);
        else if (value < node.Value) Insert(ref node.Left, value);
        else Insert(ref node.Right, value);
    }

    static string InOrder(Node node) => node is null ? "" : InOrder(node.Left) + node.Value + InOrder(node.Right);

    static void Main()
    {
        Node root = null;
        foreach (int n in new[] { 5, 2, 8, 1, 9 }) Insert(ref root, n);
        Console.WriteLine(InOrder(root));
    }
}
