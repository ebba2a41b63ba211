"""Word search: go from neighbour to neighbour, and use no cell twice."""

from puzzle import report

# data
WORD = ["S", "E", "E"]
GRID = [["A", "S", "E"], ["B", "C", "E"]]
# end
Cell = tuple[int, int]  # row, column
path: list[Cell] = []


def next_cells() -> list[Cell]:
    """Any cell for the first letter. After that: north, east, south, west."""
    cells = [(row, col) for row in range(len(GRID)) for col in range(len(GRID[0]))]
    if not path:
        return cells
    row, col = path[-1]
    around = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
    return [cell for cell in around if cell in cells]


def fits(cell: Cell, letter: str) -> bool:
    return GRID[cell[0]][cell[1]] == letter and cell not in path


# if first
def solve(i: int) -> bool:
    if i == len(WORD):
        report("found")
        return True
    for cell in next_cells():
        if fits(cell, WORD[i]):
            path.append(cell)  # choose
            report("push", f"{cell[0]},{cell[1]}")
            report("visit")
            if solve(i + 1):  # explore
                return True
            path.pop()  # unchoose
            report("pop")
    return False


solve(0)
# end
# if all
solutions: list[list[Cell]] = []


def solve_all(i: int) -> None:
    if i == len(WORD):
        solutions.append(path.copy())
        report("found")
        return
    for cell in next_cells():
        if fits(cell, WORD[i]):
            path.append(cell)  # choose
            report("push", f"{cell[0]},{cell[1]}")
            report("visit")
            solve_all(i + 1)  # explore
            path.pop()  # unchoose
            report("pop")


solve_all(0)
# end
