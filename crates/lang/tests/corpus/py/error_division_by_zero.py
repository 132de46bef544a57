marks = []
print("Average:")
print(sum(marks) / len(marks))
