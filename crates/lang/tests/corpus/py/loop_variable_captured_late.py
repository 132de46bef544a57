actions = [lambda: i for i in range(3)]
print([action() for action in actions])
