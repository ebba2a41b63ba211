"""This should find the G and say True. It has a bug: it says False."""

maze = ["...#", "#.##", "#..G"]
seen = [[False] * 4] * 3


def solve(r: int, c: int) -> bool:
    if r == 3 or c == 4 or maze[r][c] == "#":
        return False
    if seen[r][c]:
        return False
    seen[r][c] = True
    if maze[r][c] == "G":
        return True
    return solve(r + 1, c) or solve(r, c + 1)


print(solve(0, 0))
