"""Works on a Sudoku for 50,000 calls."""

GIVEN = "........1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6..."
board = [[int(digit) for digit in GIVEN[9 * r : 9 * r + 9].replace(".", "0")] for r in range(9)]
calls = 0


def fits(row: int, col: int, digit: int) -> bool:
    for k in range(9):
        in_box = board[row // 3 * 3 + k // 3][col // 3 * 3 + k % 3]
        if digit in (board[row][k], board[k][col], in_box):
            return False
    return True


def solve(at: int) -> bool:
    global calls
    calls += 1
    while at < 81 and board[at // 9][at % 9]:
        at += 1
    if at == 81 or calls == 50_000:
        return True
    for digit in range(1, 10):
        if fits(at // 9, at % 9, digit):
            board[at // 9][at % 9] = digit
            if solve(at + 1):
                return True
            board[at // 9][at % 9] = 0
    return False


solve(0)
print(calls)
