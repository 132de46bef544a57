def total(*numbers):
    return sum(numbers)

print(total(), total(1, 2), total(*[3, 4, 5]))
print(*"abc", sep="-")
