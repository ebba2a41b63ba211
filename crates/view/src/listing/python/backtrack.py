"""Backtracking with a stack. The stack is the path so far."""

from maze import START, Cell, is_goal, is_open, is_way_out, neighbours, report


def solve(start: Cell) -> bool:
    stack = [start]
    report("push", start)
    visited = {start}
    report("visit", start)
    while stack:
        cell = stack[-1]
        # if goals
        if is_goal(cell):
            report("found", cell)
            return True
        # end
        for step in neighbours(cell):
            # if rock
            if is_way_out(cell, step):
                report("found", cell)
                return True
            # end
            if is_open(step) and step not in visited:
                stack.append(step)
                report("push", step)
                visited.add(step)
                report("visit", step)
                break
        else:  # no neighbour was new
            stack.pop()
            report("pop", cell)
    return False


solve(START)
