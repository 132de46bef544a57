import random

rolls = [random.randint(1, 6) for _ in range(300)]
print(min(rolls), max(rolls))
print(0 <= random.random() < 1, random.choice("ab") in "ab", random.randrange(1))
cards = [1, 2, 3, 4]
random.shuffle(cards)
print(sorted(cards), len(random.sample(cards, 2)))
random.seed(5)
first = random.randint(1, 10 ** 6)
random.seed(5)
print(first == random.randint(1, 10 ** 6))
