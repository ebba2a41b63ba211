"""Dice: list every roll, or every roll that adds up to a total."""

from puzzle import report

# data
DICE = 3
TOTAL = 7
# end
roll: list[int] = []


# if TOTAL
def can_make_total(face: int) -> bool:
    so_far = sum(roll) + face
    left = DICE - len(roll) - 1
    return so_far + left <= TOTAL <= so_far + 6 * left


# end
# if first
def solve(die: int) -> bool:
    if die == DICE:
        report("found")
        return True
    for face in range(1, 7):
        # if TOTAL
        if not can_make_total(face):
            continue
        # end
        roll.append(face)  # choose
        report("push", str(face))
        report("visit")
        if solve(die + 1):  # explore
            return True
        roll.pop()  # unchoose
        report("pop")
    return False


solve(0)
# end
# if all
solutions: list[list[int]] = []


def solve_all(die: int) -> None:
    if die == DICE:
        solutions.append(roll.copy())
        report("found")
        return
    for face in range(1, 7):
        # if TOTAL
        if not can_make_total(face):
            continue
        # end
        roll.append(face)  # choose
        report("push", str(face))
        report("visit")
        solve_all(die + 1)  # explore
        roll.pop()  # unchoose
        report("pop")


solve_all(0)
# end
