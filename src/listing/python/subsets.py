"""Every subset: take each item, or skip it."""

from puzzle import report

# data
ITEMS = ["a", "b", "c"]
FIND_ALL = True
# end
moves: list[str] = []  # what was done with each item


def solve(i: int) -> bool:
    if i == len(ITEMS):
        report("found")
        return not FIND_ALL
    for move in ["take", "skip"]:
        moves.append(move)  # choose
        report("push", f"{move} {ITEMS[i]}")
        report("visit")
        if solve(i + 1):  # explore
            return True
        moves.pop()  # unchoose
        report("pop")
    return False


solve(0)
