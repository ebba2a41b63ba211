"""This should walk east and south to the G. It has a bug: it says False."""

maze = [".....", ".###.", "..#.G"]


def solve(r: int, c: int) -> bool:
    if r >= len(maze) or c >= len(maze):
        return False
    if maze[r][c] == "#":
        return False
    if maze[r][c] == "G":
        return True
    return solve(r, c + 1) or solve(r + 1, c)


print(solve(0, 0))
