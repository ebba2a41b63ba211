"""A stack that is made of an array and an index."""


class Stack:
    def __init__(self) -> None:
        self.items = ["-"] * 4
        self.top = 0

    def push(self, item: str) -> None:
        self.items[self.top] = item
        self.top += 1

    def pop(self) -> str:
        self.top -= 1
        return self.items[self.top]


stack = Stack()
stack.push("A")
stack.push("B")
stack.push("C")
stack.pop()
stack.pop()
stack.push("D")
print("done")
