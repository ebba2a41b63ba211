"""This should count the 12 cells of a room. It has a bug: it counts 34."""

from collections import deque

room = ["....#", "....#", "....#", "#####"]
seen = set()
queue = deque([(0, 0)])
count = 0
while queue:
    r, c = queue.popleft()
    seen.add((r, c))
    count += 1
    for y, x in [(r, c + 1), (r + 1, c)]:
        if room[y][x] == "." and (y, x) not in seen:
            queue.append((y, x))
print(count)
