"""Turns a queue round with a stack."""

from collections import deque

queue = deque(["Ada", "Bo", "Cy"])
stack = []
while queue:
    stack.append(queue.popleft())
while stack:
    queue.append(stack.pop())
print(list(queue))
