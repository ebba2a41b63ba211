"""N queens: one in each row, and no two on a line."""

from puzzle import report

# data
SIZE = 4
FIND_ALL = False
# end
queens: list[int] = []  # the column of each row's queen


def is_safe(row: int, col: int) -> bool:
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens))


def solve(row: int) -> bool:
    if row == SIZE:
        report("found")
        return not FIND_ALL
    for col in range(SIZE):
        if is_safe(row, col):
            queens.append(col)  # choose
            report("push", f"{row},{col}")
            report("visit")
            if solve(row + 1):  # explore
                return True
            queens.pop()  # unchoose
            report("pop")
    return False


solve(0)
