Stack<char> stack = new Stack<char>();
Queue<string> queue = new Queue<string>();
foreach (char c in "abc")
{
    stack.Push(c);
    queue.Enqueue(c.ToString());
}
Console.WriteLine(stack.Peek() + " " + queue.Peek());
while (stack.Count > 0) Console.WriteLine(stack.Pop() + queue.Dequeue());
