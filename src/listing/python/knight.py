"""A knight's tour: visit every square of the board once."""

from puzzle import report

# data
ROWS = 5
COLS = 5
FIND_ALL = False
# end
MOVES = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]
tour: list[tuple[int, int]] = []


def next_squares() -> list[tuple[int, int]]:
    if not tour:
        return [(0, 0)]
    row, col = tour[-1]
    return [(row + down, col + right) for down, right in MOVES]


def is_free(row: int, col: int) -> bool:
    return 0 <= row < ROWS and 0 <= col < COLS and (row, col) not in tour


def solve(visited: int) -> bool:
    if visited == ROWS * COLS:
        report("found")
        return not FIND_ALL
    for row, col in next_squares():
        if is_free(row, col):
            tour.append((row, col))  # choose
            report("push", f"{row},{col}")
            report("visit")
            if solve(visited + 1):  # explore
                return True
            tour.pop()  # unchoose
            report("pop")
    return False


solve(0)
