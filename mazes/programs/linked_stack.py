"""A stack that is made of linked nodes."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Node:
    item: str
    below: Node | None


class Stack:
    def __init__(self) -> None:
        self.top: Node | None = None

    def push(self, item: str) -> None:
        self.top = Node(item, self.top)

    def pop(self) -> str:
        assert self.top, "the stack is empty"
        item = self.top.item
        self.top = self.top.below
        return item


stack = Stack()
stack.push("A")
stack.push("B")
stack.push("C")
stack.pop()
stack.pop()
stack.push("D")
