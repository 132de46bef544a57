class Money:
    def __init__(self, pence):
        self.pence = pence
    def __repr__(self):
        return f"Money({self.pence})"
    def __eq__(self, other):
        return self.pence == other.pence
    def __lt__(self, other):
        return self.pence < other.pence
    def __add__(self, other):
        return Money(self.pence + other.pence)
    def __len__(self):
        return self.pence

print(sorted([Money(5), Money(2)]), Money(1) == Money(1), Money(1) != Money(1), Money(1) + Money(2), len(Money(3)))
print(Money(2) in [Money(2)], bool(Money(0)))
