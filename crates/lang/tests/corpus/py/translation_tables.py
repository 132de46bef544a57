import string, time, sys, os
alphabet = string.ascii_uppercase
table = str.maketrans(alphabet, alphabet[3:] + alphabet[:3])
print("HELLO, YOU".translate(table))
print("a,b.c!".translate(str.maketrans("", "", string.punctuation)))
