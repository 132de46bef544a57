stack = []
operations = {"+": lambda a, b: a + b, "-": lambda a, b: a - b, "*": lambda a, b: a * b, "/": lambda a, b: a / b}
for token in input().split(" "):
    if token.lstrip("-").isdigit():
        stack.append(int(token))
    else:
        second, first = stack.pop(), stack.pop()
        stack += [operations[token](first, second)]
    print(token.rjust(3), stack)
