price = "2.5"
print(f"{price:.2f}")
