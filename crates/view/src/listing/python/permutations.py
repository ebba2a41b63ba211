"""Every order: fill each position with an item that is not used yet."""

from puzzle import report

# data
ITEMS = ["a", "b", "c"]
# end
order: list[str] = []
used = [False] * len(ITEMS)


# if first
def solve(position: int) -> bool:
    if position == len(ITEMS):
        report("found")
        return True
    for i in range(len(ITEMS)):
        if not used[i]:
            used[i] = True  # choose
            order.append(ITEMS[i])  # choose
            report("push", ITEMS[i])
            report("visit")
            if solve(position + 1):  # explore
                return True
            used[i] = False  # unchoose
            order.pop()  # unchoose
            report("pop")
    return False


solve(0)
# end
# if all
solutions: list[list[str]] = []


def solve_all(position: int) -> None:
    if position == len(ITEMS):
        solutions.append(order.copy())
        report("found")
        return
    for i in range(len(ITEMS)):
        if not used[i]:
            used[i] = True  # choose
            order.append(ITEMS[i])  # choose
            report("push", ITEMS[i])
            report("visit")
            solve_all(position + 1)  # explore
            used[i] = False  # unchoose
            order.pop()  # unchoose
            report("pop")


solve_all(0)
# end
