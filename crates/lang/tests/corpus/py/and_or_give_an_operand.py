print(0 or "default", "name" or "default", 3 and 4, 0 and 4, "" or [] or None)
choice = 3
if choice == 1 or 2:
    print("always true")
print(choice == 1 or 2, choice == (1 or 3))
