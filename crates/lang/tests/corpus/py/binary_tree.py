class Tree:
    def __init__(self, value):
        self.value, self.left, self.right = value, None, None

    def insert(self, value):
        if value < self.value:
            if self.left: self.left.insert(value)
            else: self.left = Tree(value)
        elif not self.right:
            self.right = Tree(value)
        else:
            self.right.insert(value)

    def in_order(self):
        return (self.left.in_order() if self.left else []) + [self.value] + (self.right.in_order() if self.right else [])

tree = Tree(5)
for n in (2, 8, 1, 9, 3):
    tree.insert(n)
print(tree.in_order())
