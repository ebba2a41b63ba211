"""The maze, and what a search may ask of it."""

Cell = tuple[int, int]  # row, column

# data
MAZE = [
    "######",
    ".....#",
    "##.#.#",
    "##.###",
    "#....G",
    "######",
]
START: Cell = (1, 0)
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
# end


def is_inside(cell: Cell) -> bool:
    row, col = cell
    return 0 <= row < len(MAZE) and 0 <= col < len(MAZE[0])


def is_open(cell: Cell) -> bool:
    return is_inside(cell) and MAZE[cell[0]][cell[1]] != "#"


def is_goal(cell: Cell) -> bool:
    return MAZE[cell[0]][cell[1]] == "G"


# if rock
def is_way_out(cell: Cell, step: Cell) -> bool:
    """Stepping off the grid is a way out, except from the start."""
    return cell != START and not is_inside(step)


# end
def neighbours(cell: Cell) -> list[Cell]:
    """The cells to look at, in order, open or not."""
    row, col = cell
    cells = []
    for down, right in MOVES:
        # if diagonal
        sides = [(row + down, col), (row, col + right)]
        if down and right and not all(map(is_open, sides)):
            continue  # that would cut a corner
        # end
        cells.append((row + down, col + right))
    return cells


def report(event: str, cell: Cell) -> None:
    print(f"{event} {cell[0]},{cell[1]}")
