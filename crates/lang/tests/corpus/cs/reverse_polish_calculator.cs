var stack = new Stack<double>();
foreach (string token in Console.ReadLine().Split(" "))
{
    if (double.TryParse(token, out double number)) { stack.Push(number); continue; }
    double second = stack.Pop(), first = stack.Pop();
    switch (token[0])
    {
        case '+': { stack.Push(first + second); break; }
        default: throw new Exception("unknown");
        case '*': stack.Push(first * second); break;
        case '/': stack.Push(first / second); break;
    }
    Console.WriteLine(string.Join(" ", stack));
}
