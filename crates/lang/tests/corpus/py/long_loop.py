total = 0
for i in range(1, 300001):
    if i % 3 == 0 or i % 5 == 0:
        total += i
print(total)
