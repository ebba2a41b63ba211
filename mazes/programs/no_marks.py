"""This should find the G. It has a bug: it never marks a cell as visited."""

maze = [list(row) for row in ["....#", ".#.##", ".#...", "##.#G"]]
MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def is_open(r: int, c: int) -> bool:
    return 0 <= r < 4 and 0 <= c < 5 and maze[r][c] in ".G"


def solve(r: int, c: int) -> bool:
    if maze[r][c] == "G":
        return True
    for dr, dc in MOVES:
        if is_open(r + dr, c + dc):
            if solve(r + dr, c + dc):
                return True
    return False


print(solve(0, 0))
for row in maze:
    print(*row)
