"""Depth-first search, with a stack of cells to try."""

from maze import START, Cell, is_goal, is_open, neighbours, report


def solve(start: Cell) -> bool:
    visited = set()
    stack = [start]
    report("push", start)
    while stack:
        cell = stack.pop()
        report("pop", cell)
        if cell in visited:
            continue
        visited.add(cell)
        report("visit", cell)
        if is_goal(cell):
            report("found", cell)
            return True
        for step in neighbours(cell):
            if is_open(step) and step not in visited:
                stack.append(step)
                report("push", step)
    return False


solve(START)
