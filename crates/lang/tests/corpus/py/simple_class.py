class Account:
    opened = 0

    def __init__(self, owner, balance=0):
        self.owner = owner
        self.__balance = balance
        Account.opened += 1

    def deposit(self, amount):
        self.__balance += amount

    def get_balance(self):
        return self.__balance

    def __str__(self):
        return f"{self.owner}: {self.__balance:.2f}"

first = Account("Pupil 1")
second = Account("Pupil 2", 10)
same = first
same.deposit(2.5)
print(first, second.get_balance(), Account.opened, first == second)
