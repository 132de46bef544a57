name = "Pupil 1"
age = input("Age of", name)
