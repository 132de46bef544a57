print(input())
print(input("Again: "))
