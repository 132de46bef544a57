pupils = [{"name": "Pupil 1", "marks": [7, 9]}, {"name": "Pupil 2", "marks": [10, 8, 6]}]
for pupil in pupils:
    pupil["mean"] = sum(pupil["marks"]) / len(pupil["marks"])
    print(f"{pupil['name']:<10}{pupil['mean']:6.1f} {'*' * int(pupil['mean'])}")
print(pupils[0], sorted(pupils, key=lambda p: p["mean"], reverse=True)[0]["name"])
