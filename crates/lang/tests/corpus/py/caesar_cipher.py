def shift(text, key):
    result = ""
    for letter in text:
        if letter.isalpha():
            base = ord("A") if letter.isupper() else ord("a")
            result += chr((ord(letter) - base + key) % 26 + base)
        else:
            result += letter
    return result

secret = shift(input("Message: "), 5)
print(secret)
print(shift(secret, -5))
