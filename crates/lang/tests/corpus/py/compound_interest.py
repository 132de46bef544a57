balance = 1000
year = 0
while balance < 1200:
    balance *= 1.045
    year += 1
    print("Year", year, ":", balance, round(balance, 2), "%.2f" % balance)
