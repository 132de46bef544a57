s = "computer science"
print(s[:8], s[9:], s[3:6], s[-3:], s[:-8], s[::2], s[::-1], sep="|")
print(s[5:2], s[10:100], s[-100:2], s[8:2:-2], sep="|")
a = [0, 1, 2, 3, 4, 5]
print(a[1:4], a[:], a[::-2], a[7:])
a[1:3] = [9]
del a[-2:]
print(a)
