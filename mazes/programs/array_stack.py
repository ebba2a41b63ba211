"""A stack that is made of an array and an index."""


class Stack:
    def __init__(self) -> None:
        self.items = ["-"] * 4
        self.top = -1

    def push(self, item: str) -> None:
        self.top += 1
        self.items[self.top] = item

    def pop(self) -> str:
        item = self.items[self.top]
        self.top -= 1
        return item


stack = Stack()
stack.push("A")
stack.push("B")
stack.push("C")
stack.pop()
stack.pop()
stack.push("D")
