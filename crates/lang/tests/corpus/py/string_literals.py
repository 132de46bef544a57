print('single', "double", 'it\'s', "say \"hi\"")
print("tab\there\nnext \\ line")
print(r"raw\n")
print("""two
lines""")
print("joined " "at once")
print("£5 costs 20°", len("£5"), "\u00e9")
