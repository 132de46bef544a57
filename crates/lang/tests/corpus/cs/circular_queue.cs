class CircularQueue
{
    private string[] items = new string[3];
    private int front = 0, rear = -1, size = 0;

    public bool IsFull() { return size == items.Length; }

    public void Enqueue(string item)
    {
        if (IsFull()) throw new InvalidOperationException("Queue full");
        rear = (rear + 1) % items.Length;
        items[rear] = item;
        size++;
    }

    public string Dequeue()
    {
        string item = items[front];
        front = (front + 1) % items.Length;
        size--;
        return item;
    }
}

class Program
{
    static void Main(string[] args)
    {
        var queue = new CircularQueue();
        foreach (var job in "a b c".Split(' ')) queue.Enqueue(job);
        Console.WriteLine(queue.Dequeue() + args.Length);
        queue.Enqueue("d");
        queue.Enqueue("e");
    }
}
