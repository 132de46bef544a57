class Record():
    name = ""
    age = 0

people = [Record() for i in range(2)]
people[0].name = "Pupil 1"
people[1].age += 15
people[1].extra = True
print(people[0].name, people[0].age, people[1].age, Record.age, people[1].extra)
