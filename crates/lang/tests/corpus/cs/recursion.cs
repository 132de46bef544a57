Console.WriteLine(Factorial(20) + " " + Fibonacci(12));
Hanoi(3, 'A', 'C', 'B');

static long Factorial(int n) => n <= 1 ? 1 : n * Factorial(n - 1);

static int Fibonacci(int n)
{
    if (n < 2) return n;
    return Fibonacci(n - 1) + Fibonacci(n - 2);
}

static void Hanoi(int n, char start, char end, char spare)
{
    if (n == 0) return;
    Hanoi(n - 1, start, spare, end);
    Console.WriteLine($"disc {n} {start} -> {end}");
    Hanoi(n - 1, spare, end, start);
}
