class Counter:
    def __init__(self):
        self.count = 0

    def bump():
        print("never")

Counter().bump()
