import numpy as np


def fill(grid, flat, depth):
    if depth == 3:
        return int(grid.sum())
    grid[depth, 1] = 7
    grid += 1
    flat[depth] = -depth
    row = grid[depth]
    row[2] = 50
    grid[:, 0] = depth
    np.fill_diagonal(grid, 9)
    total = fill(grid, flat, depth + 1)
    grid[grid > 8] = 0
    grid.T[0][1] = 4
    return total


cells = np.zeros(9, dtype=int)
print(fill(cells.reshape(3, 3), cells, 0))
