Node head = null;
for (int n = 3; n > 0; n--) head = new Node { Data = n, Next = head };
for (Node at = head; at != null; at = at.Next) Console.Write(at.Data + " ");
Node[] nodes = new Node[2];
nodes[0].Data = 1;

class Node
{
    public int Data;
    public Node Next;
}
