"""Every order: fill each position with an item that is not used yet."""

from puzzle import report

# data
ITEMS = ["a", "b", "c"]
FIND_ALL = True
# end
order: list[int] = []  # which item is in each position


def solve(position: int) -> bool:
    if position == len(ITEMS):
        report("found")
        return not FIND_ALL
    for item in range(len(ITEMS)):
        if item not in order:
            order.append(item)  # choose
            report("push", ITEMS[item])
            report("visit")
            if solve(position + 1):  # explore
                return True
            order.pop()  # unchoose
            report("pop")
    return False


solve(0)
