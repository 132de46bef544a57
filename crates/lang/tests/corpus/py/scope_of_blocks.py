if True:
    made = 1
for i in range(0):
    pass
def show():
    print(made, later)
later = 2
show()
del made
try:
    print(made)
except NameError:
    print("gone")
print(i)
