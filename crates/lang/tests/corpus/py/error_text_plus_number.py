age = 15
print("Age: " + age)
