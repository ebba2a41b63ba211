"""Sudoku: try each digit that is not yet in the cell's row, column or box."""

from puzzle import report

# data
GIVENS = "034020800091803000000400563057200430860000700423085001340908127275300080000070040"
FIND_ALL = False
# end
grid = [int(digit) for digit in GIVENS]  # in reading order; 0 is empty
EMPTY = [cell for cell in range(81) if grid[cell] == 0]


def box(cell: int) -> int:
    return cell // 27 * 3 + cell % 9 // 3


def fits(digit: int, cell: int) -> bool:
    same = [other for other in range(81) if grid[other] == digit]
    return not any(c // 9 == cell // 9 or c % 9 == cell % 9 or box(c) == box(cell) for c in same)


def solve(i: int) -> bool:
    if i == len(EMPTY):
        report("found")
        return not FIND_ALL
    for digit in range(1, 10):
        if fits(digit, EMPTY[i]):
            grid[EMPTY[i]] = digit  # choose
            report("push", f"{EMPTY[i] // 9},{EMPTY[i] % 9}={digit}")
            report("visit")
            if solve(i + 1):  # explore
                return True
            grid[EMPTY[i]] = 0  # unchoose
            report("pop")
    return False


solve(0)
