total = 1
Total = 2
true = 0
OR = 5
print(total, Total, true, OR)
