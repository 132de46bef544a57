isbn = "978030640615"
total = sum(int(digit) * (3 if i % 2 else 1) for i, digit in enumerate(isbn))
print(isbn + str((10 - total % 10) % 10))
seconds = 3725
print("%02d:%02d:%02d" % (seconds // 3600, seconds % 3600 // 60, seconds % 60), f"{seconds // 60:02d}m")
