def quick_sort(items, low=0, high=None):
    if high is None:
        high = len(items) - 1
    if low >= high:
        return
    pivot, i = items[high], low
    for j in range(low, high):
        if items[j] < pivot:
            items[i], items[j] = items[j], items[i]
            i += 1
    items[i], items[high] = items[high], items[i]
    quick_sort(items, low, i - 1)
    quick_sort(items, i + 1, high)

data = list("quicksort")
quick_sort(data)
print(data)
