scores = [5, 6, 7]
for i in range(len(scores) + 1):
    print(scores[i])
