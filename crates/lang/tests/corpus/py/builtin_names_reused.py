sum = 0
list = [3, 1]
max = list[0]
for input in list:
    sum += input
print(sum, max, min(list))
print(max(list))
