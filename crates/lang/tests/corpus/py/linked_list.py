class Node:
    def __init__(self, data):
        self.data = data
        self.next = None

head = None
for n in [3, 2, 1]:
    node = Node(n)
    node.next = head
    head = node
while head is not None:
    print(head.data, end=" -> ")
    head = head.next
print(head.data)
