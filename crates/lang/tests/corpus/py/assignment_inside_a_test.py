while (line := input()) != "stop":
    print(line.upper())
