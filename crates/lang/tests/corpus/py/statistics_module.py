import statistics
print(statistics.mean([1, 2, 3]), statistics.mean([1, 2]), statistics.median([4, 1, 3, 2]), statistics.mode([1, 1, 2]))
