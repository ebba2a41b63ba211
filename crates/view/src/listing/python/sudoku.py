"""Sudoku: try each digit that is not yet in the cell's row, column or box."""

from puzzle import report

# data
GIVENS = "034020800091803000000400563057200430860000700423085001340908127275300080000070040"
# end
grid = [[int(GIVENS[9 * row + col]) for col in range(9)] for row in range(9)]  # 0 is empty
EMPTY = [(row, col) for row in range(9) for col in range(9) if grid[row][col] == 0]


def fits(digit: int, row: int, col: int) -> bool:
    top, left = row - row % 3, col - col % 3  # the corner of the box
    for k in range(9):
        if digit in (grid[row][k], grid[k][col], grid[top + k // 3][left + k % 3]):
            return False
    return True


# if first
def solve(i: int) -> bool:
    if i == len(EMPTY):
        report("found")
        return True
    row, col = EMPTY[i]
    for digit in range(1, 10):
        if fits(digit, row, col):
            grid[row][col] = digit  # choose
            report("push", f"{row},{col}={digit}")
            report("visit")
            if solve(i + 1):  # explore
                return True
            grid[row][col] = 0  # unchoose
            report("pop")
    return False


solve(0)
# end
# if all
solutions: list[list[list[int]]] = []


def solve_all(i: int) -> None:
    if i == len(EMPTY):
        solutions.append([line.copy() for line in grid])
        report("found")
        return
    row, col = EMPTY[i]
    for digit in range(1, 10):
        if fits(digit, row, col):
            grid[row][col] = digit  # choose
            report("push", f"{row},{col}={digit}")
            report("visit")
            solve_all(i + 1)  # explore
            grid[row][col] = 0  # unchoose
            report("pop")


solve_all(0)
# end
