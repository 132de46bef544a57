def bubble_sort(items):
    swapped = True
    passes = 0
    while swapped:
        swapped = False
        for i in range(len(items) - 1 - passes):
            if items[i] > items[i + 1]:
                items[i], items[i + 1] = items[i + 1], items[i]
                swapped = True
        passes += 1
        print("Pass", passes, items)

bubble_sort([5, 1, 4, 2, 8, -3])
