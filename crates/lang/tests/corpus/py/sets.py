seen = set()
for n in [3, 1, 3, 2, 1]:
    seen.add(n)
print(len(seen), 2 in seen, sorted(seen), seen)
seen.remove(1)
print(sorted(seen | {7}), sorted(seen & {2, 9}), sorted(seen - {2}), len(set("banana")))
