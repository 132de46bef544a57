def ask():
    answer = 5

ask()
print(answer)
