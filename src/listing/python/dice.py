"""Dice: list every roll, or every roll that adds up to a total."""

from puzzle import report

# data
DICE = 3
TOTAL = 7
FIND_ALL = True
# end
roll: list[int] = []


def can_make_total(face: int) -> bool:
    """A TOTAL of 0 means that any roll will do."""
    so_far = sum(roll) + face
    left = DICE - len(roll) - 1
    return TOTAL == 0 or so_far + left <= TOTAL <= so_far + 6 * left


def solve(die: int) -> bool:
    if die == DICE:
        report("found")
        return not FIND_ALL
    for face in range(1, 7):
        if can_make_total(face):
            roll.append(face)  # choose
            report("push", str(face))
            report("visit")
            if solve(die + 1):  # explore
                return True
            roll.pop()  # unchoose
            report("pop")
    return False


solve(0)
