"""This should find the G and say True. It has a bug: it says False."""

maze = [list(row) for row in ["....#", ".#.##", ".#...", "##.#G"]]
MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def is_open(r: int, c: int) -> bool:
    return 0 <= r < 4 and 0 <= c < 5 and maze[r][c] in ".G"


def solve(r: int, c: int) -> bool:
    if maze[r][c] == "G":
        return True
    maze[r][c] = "*"
    for dr, dc in MOVES:
        if is_open(r + dr, c + dc):
            solve(r + dr, c + dc)
    maze[r][c] = "."
    return False


print(solve(0, 0))
for row in maze:
    print(*row)
