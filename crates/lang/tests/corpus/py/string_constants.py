import string
print(string.ascii_uppercase, string.ascii_lowercase[:3], string.digits, "!" in string.punctuation, len(string.ascii_letters))
