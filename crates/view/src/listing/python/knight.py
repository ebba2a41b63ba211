"""A knight's tour: visit every square of the board once."""

from puzzle import report

# data
ROWS = 5
COLS = 5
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


# if first
def solve(visited: int) -> bool:
    if visited == ROWS * COLS:
        report("found")
        return True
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
# end
# if all
solutions: list[list[tuple[int, int]]] = []


def solve_all(visited: int) -> None:
    if visited == ROWS * COLS:
        solutions.append(tour.copy())
        report("found")
        return
    for row, col in next_squares():
        if is_free(row, col):
            tour.append((row, col))  # choose
            report("push", f"{row},{col}")
            report("visit")
            solve_all(visited + 1)  # explore
            tour.pop()  # unchoose
            report("pop")


solve_all(0)
# end
