"""Subset sum: add each number or nothing, and never pass the target."""

from puzzle import report

# data
NUMBERS = [3, 5, 6]
TARGET = 11
FIND_ALL = False
# end
added: list[int] = []  # 0 for a number that was skipped


def solve(i: int) -> bool:
    if i == len(NUMBERS):
        if sum(added) != TARGET:
            return False
        report("found")
        return not FIND_ALL
    for amount in [NUMBERS[i], 0]:
        if sum(added) + amount <= TARGET:
            added.append(amount)  # choose
            report("push", f"{'take' if amount else 'skip'} {NUMBERS[i]}")
            report("visit")
            if solve(i + 1):  # explore
                return True
            added.pop()  # unchoose
            report("pop")
    return False


solve(0)
