"""Every subset: take each item, or skip it."""

from puzzle import report

# data
ITEMS = ["a", "b", "c"]
# end
chosen: list[str] = []


# if first
def solve(i: int) -> bool:
    if i == len(ITEMS):
        report("found")
        return True
    chosen.append(ITEMS[i])  # choose
    report("push", f"take {ITEMS[i]}")
    report("visit")
    if solve(i + 1):  # explore with it
        return True
    chosen.pop()  # unchoose
    report("pop")
    report("push", f"skip {ITEMS[i]}")
    report("visit")
    if solve(i + 1):  # explore without it
        return True
    report("pop")
    return False


solve(0)
# end
# if all
solutions: list[list[str]] = []


def solve_all(i: int) -> None:
    if i == len(ITEMS):
        solutions.append(chosen.copy())
        report("found")
        return
    chosen.append(ITEMS[i])  # choose
    report("push", f"take {ITEMS[i]}")
    report("visit")
    solve_all(i + 1)  # explore with it
    chosen.pop()  # unchoose
    report("pop")
    report("push", f"skip {ITEMS[i]}")
    report("visit")
    solve_all(i + 1)  # explore without it
    report("pop")


solve_all(0)
# end
