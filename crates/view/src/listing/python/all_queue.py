"""Every route, with a queue of partial paths."""

from collections import deque

from maze import START, Cell, is_goal, is_open, neighbours, report

paths: list[list[Cell]] = []


def solve(start: Cell) -> None:
    queue: deque[list[Cell]] = deque()
    for step in neighbours(start):
        if is_open(step):
            queue.append([start, step])
            report("push", step)
    while queue:
        path = queue.popleft()
        report("pop", path[-1])
        cell = path[-1]
        report("visit", cell)
        if is_goal(cell):
            paths.append(path)
            report("found", cell)
            continue
        for step in neighbours(cell):
            if is_open(step) and step not in path:
                queue.append(path + [step])
                report("push", step)


if is_goal(START):  # the path is only the start
    for event in ["push", "pop", "visit", "found"]:
        report(event, START)
else:
    solve(START)
