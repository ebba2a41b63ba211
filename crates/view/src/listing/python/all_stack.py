"""Every route, with a stack of partial paths."""

from maze import START, Cell, is_goal, is_open, neighbours, report

paths: list[list[Cell]] = []


def solve(start: Cell) -> None:
    stack = []
    for step in neighbours(start):
        if is_open(step):
            stack.append([start, step])
            report("push", step)
    while stack:
        path = stack.pop()
        report("pop", path[-1])
        cell = path[-1]
        report("visit", cell)
        if is_goal(cell):
            paths.append(path)
            report("found", cell)
            continue
        for step in neighbours(cell):
            if is_open(step) and step not in path:
                stack.append(path + [step])
                report("push", step)


if is_goal(START):  # the path is only the start
    for event in ["push", "pop", "visit", "found"]:
        report(event, START)
else:
    solve(START)
