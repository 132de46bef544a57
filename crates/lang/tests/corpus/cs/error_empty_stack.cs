var stack = new Stack<int>();
stack.Pop();
