text = "ATTACKATDAWN"
print("".join(chr((ord(a) + ord(b)) % 26 + 65) for a, b in zip(text, "LEMON" * 3)))
