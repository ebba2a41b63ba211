"""N queens: one in each row, and none may attack another."""

from puzzle import report

# data
SIZE = 4
# end
queens: list[int] = []  # the column of each row's queen


def is_safe(row: int, col: int) -> bool:
    for above in range(row):
        other = queens[above]
        if other == col or abs(other - col) == row - above:
            return False  # the same column, or the same diagonal
    return True


# if first
def solve(row: int) -> bool:
    if row == SIZE:
        report("found")
        return True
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
# end
# if all
solutions: list[list[int]] = []


def solve_all(row: int) -> None:
    if row == SIZE:
        solutions.append(queens.copy())
        report("found")
        return
    for col in range(SIZE):
        if is_safe(row, col):
            queens.append(col)  # choose
            report("push", f"{row},{col}")
            report("visit")
            solve_all(row + 1)  # explore
            queens.pop()  # unchoose
            report("pop")


solve_all(0)
# end
