"""This should list every subset. It has a bug: all that it lists are empty."""

ITEMS = ["a", "b"]
chosen: list[str] = []
subsets: list[list[str]] = []


def solve(i: int) -> None:
    if i == len(ITEMS):
        subsets.append(chosen)
        return
    chosen.append(ITEMS[i])
    solve(i + 1)
    chosen.pop()
    solve(i + 1)


solve(0)
print(subsets)
