animals = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu"]
for attempt in range(2):
    wanted = input("Find: ").lower()
    low = 0
    high = len(animals) - 1
    found = False
    while low <= high and not found:
        middle = (low + high) // 2
        print("looking at", animals[middle])
        if animals[middle] == wanted:
            found = True
        elif animals[middle] < wanted:
            low = middle + 1
        else:
            high = middle - 1
    print("Found at " + str(middle) if found else "Not found")
