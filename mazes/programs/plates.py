"""A stack: the last entry in is the first one out."""

stack = []
stack.append("A")  # push
stack.append("B")
stack.append("C")
stack.pop()
stack.pop()
stack.append("D")
print(stack[-1])  # peek
