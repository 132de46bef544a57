for mark in [95, 70, 69, 50, 12]:
    if mark >= 90:
        grade = "A*"
    elif mark >= 70:
        grade = "A"
    elif mark >= 50:
        grade = "B"
    else:
        grade = "U"
    print(mark, grade, "pass" if mark >= 50 else "fail")
