name = "pupil"
name.upper()
count = 1
count + 1
++count
count =+ 5
print(name, count)
