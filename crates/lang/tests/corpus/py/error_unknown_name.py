total = 1
print(total)
print(unheard_of)
