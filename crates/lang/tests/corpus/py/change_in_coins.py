amount = float(input("£"))
pence = int(amount * 100)
print(pence, round(amount * 100))
for coin in (200, 100, 50, 20, 10, 5, 2, 1):
    number, pence = divmod(pence, coin)
    if number:
        print("{0:>2} x {1}".format(number, "£%d" % (coin / 100) if coin >= 100 else f"{coin}p"))
