"""Finds the fewest moves to the G, with a queue."""

from collections import deque

maze = ["S..#.", ".#...", "...#G"]
waiting = deque([(0, 0, 0)])
seen = {(0, 0)}
while waiting:
    moves, x, y = waiting.popleft()
    if maze[y][x] == "G":
        print(moves, "moves")
        break
    for nx, ny in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
        if 0 <= nx < 5 and 0 <= ny < 3 and maze[ny][nx] != "#" and (nx, ny) not in seen:
            seen.add((nx, ny))
            waiting.append((moves + 1, nx, ny))
