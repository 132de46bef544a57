total = 0
for count in range(2):
    number = int(input())
    total = total + number
print("Total:", total)
