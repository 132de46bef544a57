print({3, 1, 2}, set([5, 4, 5]), set(), list(set([9, 8, 1, 1, 10])))
print({1, 2} <= {1, 2, 3}, {1, 2}.union({3}), {1, 2}.intersection([2]), {n % 3 for n in range(9)})
