items = [["Pencil", 3, 0.35], ["Calculator", 1, 12.99], ["Paper", 12, 1.125]]
total = 0
print(f"{'Item':<12}{'Qty':>4}{'Cost':>9}")
print("-" * 25)
for name, quantity, price in items:
    total += quantity * price
    print(f"{name:<12}{quantity:>4}{quantity * price:>9.2f}")
print("Total £" + str(round(total, 2)), "with VAT £" + format(total * 1.2, ".2f"))
