"""Every route, by recursion: choose, explore, unchoose."""

import sys

from maze import MAZE, START, Cell, is_goal, is_open, is_way_out, neighbours, report

path = [START]
paths: list[list[Cell]] = []


def solve(cell: Cell) -> None:
    report("visit", cell)
    # if goals
    if is_goal(cell):
        paths.append(path.copy())
        report("found", cell)
        return
    # end
    for step in neighbours(cell):
        # if rock
        if is_way_out(cell, step):
            paths.append(path.copy())
            report("found", cell)
            return
        # end
        if is_open(step) and step not in path:
            path.append(step)  # choose
            report("push", step)
            solve(step)  # explore
            path.pop()  # unchoose
            report("pop", step)


sys.setrecursionlimit(len(MAZE) * len(MAZE[0]) + 100)  # a call for each cell
report("push", START)
solve(START)
if not is_goal(START):
    report("pop", START)
