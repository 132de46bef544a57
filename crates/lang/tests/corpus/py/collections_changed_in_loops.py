d = {}
for w in "the cat the dog".split():
    d[w] = d.get(w, 0) + 1
print(d, max(d, key=d.get), list(d.keys()), list(d.values()), d.pop("cat"), d.setdefault("z", []), "the" in d)
del d["z"]
for k in d:
    print(k.ljust(6, "."), d[k])
nums = [5, 3, 8, 1]
for n in nums:
    if n > 2: nums.remove(n)
print(nums, nums.pop(0), nums.index(1), sum(nums) / len(nums))
a, *b = 1, 2, 3
print(a, b, (1,), (), {1, 2} | {3}, 1 < 2 < 3, "a" * -1, [1, 2] < [1, 3], None is None, 0.1 + 0.2, True + True)
while (n := len(nums)) < 3: nums.append(n)
else: print(nums)
print("""a\tb
c""", r"\n", 'it\'s', "\u00a3", "5".isnumeric(), "-5".isdigit(), "a b".isalpha(), "ab".capitalize())
assert nums, "empty"
for k in d:
    d[k + "x"] = 1
