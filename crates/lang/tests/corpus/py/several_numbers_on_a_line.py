width, height = map(int, input().split())
print(width * height)
marks = [int(part) for part in input().split(",")]
print(marks, max(marks))
