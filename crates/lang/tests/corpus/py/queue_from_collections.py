from collections import deque
queue = deque([1, 2])
queue.append(3)
print(queue.popleft(), len(queue), list(queue))
