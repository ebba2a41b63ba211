"""The best solution: which items are worth the most, and still fit into the bag?"""

WEIGHTS = [4, 3, 2, 3]
VALUES = [9, 7, 4, 6]
bag: list[int] = []
best_bag: list[int] = []


def worth(items: list[int]) -> int:
    return sum(VALUES[item] for item in items)


def pack(item: int, room: int) -> None:
    if item == len(WEIGHTS):
        if worth(bag) > worth(best_bag):
            best_bag[:] = bag
        return
    if WEIGHTS[item] <= room:
        bag.append(item)  # choose
        pack(item + 1, room - WEIGHTS[item])
        bag.pop()  # unchoose
    pack(item + 1, room)


pack(0, 8)
print("items", best_bag, "are worth", worth(best_bag))
