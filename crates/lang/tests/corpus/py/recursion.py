def factorial(n):
    return 1 if n <= 1 else n * factorial(n - 1)

def fibonacci(n):
    if n < 2:
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)

def hanoi(n, start, end, spare):
    if n > 0:
        hanoi(n - 1, start, spare, end)
        print("disc", n, start, "->", end)
        hanoi(n - 1, spare, end, start)

print(factorial(20), fibonacci(12))
hanoi(3, "A", "C", "B")
