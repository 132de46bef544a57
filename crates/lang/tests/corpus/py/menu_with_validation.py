def read_choice():
    while True:
        try:
            choice = int(input("1 add, 2 list, 3 quit: "))
            if 1 <= choice <= 3:
                return choice
            print("Out of range")
        except ValueError:
            print("Numbers only")

tasks = []
choice = read_choice()
while choice != 3:
    if choice == 1:
        tasks.append(input("Task: ").strip())
    elif len(tasks) == 0:
        print("Nothing to do")
    else:
        for number, task in enumerate(tasks, 1):
            print(f"{number}. {task}")
    choice = read_choice()
