"""Breadth-first search, with a queue of cells to try."""

from collections import deque

from maze import START, Cell, is_goal, is_open, neighbours, report


def solve(start: Cell) -> bool:
    seen = {start}
    queue = deque([start])
    report("push", start)
    while queue:
        cell = queue.popleft()
        report("pop", cell)
        report("visit", cell)
        if is_goal(cell):
            report("found", cell)
            return True
        for step in neighbours(cell):
            if is_open(step) and step not in seen:
                seen.add(step)
                queue.append(step)
                report("push", step)
    return False


solve(START)
