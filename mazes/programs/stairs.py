"""Counts the ways to climb four stairs, one or two at a time."""


def ways(stairs: int, moves: str) -> int:
    if stairs <= 1:
        return 1
    return ways(stairs - 1, moves + " step") + ways(stairs - 2, moves + " jump")


print(ways(4, ""))
