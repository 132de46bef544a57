answer = "Yes"
if answer.lower == "yes":
    print("never")
if answer.isdigit:
    print("always")
