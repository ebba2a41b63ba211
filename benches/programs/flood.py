"""Fills a NumPy grid of about as many cells as its argument says."""

import importlib
import sys
from collections import deque

side = int(int(sys.argv[1]) ** 0.5)
grid = importlib.import_module("numpy").zeros((side, side), dtype=int)
waiting = deque([(0, 0)])
while waiting:
    row, col = waiting.popleft()
    for r, c in ((row + 1, col), (row, col + 1)):
        if r < side and c < side and grid[r, c] == 0:
            grid[r, c] = 1
            waiting.append((r, c))
print(grid.sum())
