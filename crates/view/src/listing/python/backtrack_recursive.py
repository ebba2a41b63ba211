"""Backtracking by recursion. The unfinished calls are the path so far."""

import sys

from maze import MAZE, START, Cell, is_goal, is_open, is_way_out, neighbours, report

visited: set[Cell] = set()


def solve(cell: Cell) -> bool:
    report("push", cell)
    visited.add(cell)
    report("visit", cell)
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
            if solve(step):
                return True
    report("pop", cell)
    return False


sys.setrecursionlimit(len(MAZE) * len(MAZE[0]) + 100)  # a call for each cell
solve(START)
