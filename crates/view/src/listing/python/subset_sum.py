"""Subset sum: take each number or skip it, and never go over the target."""

from puzzle import report

# data
NUMBERS = [3, 5, 6]
TARGET = 11
# end
chosen: list[int] = []


# if first
def solve(i: int) -> bool:
    if i == len(NUMBERS):
        if sum(chosen) == TARGET:
            report("found")
            return True
        return False
    if sum(chosen) + NUMBERS[i] <= TARGET:
        chosen.append(NUMBERS[i])  # choose
        report("push", f"take {NUMBERS[i]}")
        report("visit")
        if solve(i + 1):  # explore with it
            return True
        chosen.pop()  # unchoose
        report("pop")
    report("push", f"skip {NUMBERS[i]}")
    report("visit")
    if solve(i + 1):  # explore without it
        return True
    report("pop")
    return False


solve(0)
# end
# if all
solutions: list[list[int]] = []


def solve_all(i: int) -> None:
    if i == len(NUMBERS):
        if sum(chosen) == TARGET:
            solutions.append(chosen.copy())
            report("found")
        return
    if sum(chosen) + NUMBERS[i] <= TARGET:
        chosen.append(NUMBERS[i])  # choose
        report("push", f"take {NUMBERS[i]}")
        report("visit")
        solve_all(i + 1)  # explore with it
        chosen.pop()  # unchoose
        report("pop")
    report("push", f"skip {NUMBERS[i]}")
    report("visit")
    solve_all(i + 1)  # explore without it
    report("pop")


solve_all(0)
# end
