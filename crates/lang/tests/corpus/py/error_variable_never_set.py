mark = 10
if mark > 50:
    grade = "pass"
print(grade)
