age = input()
if age > 17:
    print("adult")
