n = 0
while True:
    n += 1
    if n % 2 == 0:
        continue
    if n > 7:
        break
    print(n)
for target in [3, 4]:
    for x in [1, 3, 5]:
        if x == target:
            print("found")
            break
    else:
        print("missing")
while n > 7:
    n -= 1
else:
    print("done", n)
