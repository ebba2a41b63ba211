"""A queue: the first entry in is the first one out."""

from collections import deque

queue: deque[str] = deque()
queue.append("A")  # enqueue
queue.append("B")
queue.append("C")
queue.popleft()  # dequeue
queue.popleft()
queue.append("D")
print(queue[0])  # peek
