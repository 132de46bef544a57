score = 0

def local_only():
    score = 100
    return score

def add(points):
    global score
    score += points

def change(number, items):
    number += 1
    items.append(number)

local_only()
add(5)
found = []
change(score, found)
print(score, found)
