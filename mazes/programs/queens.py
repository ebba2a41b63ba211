"""Four queens, of which no two share a row, a column or a diagonal."""

N = 4
board = [["."] * N for _ in range(N)]


def is_safe(row: int, col: int) -> bool:
    for above in range(row):
        other = board[above].index("Q")
        if other == col or abs(other - col) == row - above:
            return False
    return True


def solve(row: int) -> bool:
    if row == N:
        return True
    for col in range(N):
        if is_safe(row, col):
            board[row][col] = "Q"
            if solve(row + 1):
                return True
            board[row][col] = "."
    return False


solve(0)
for line in board:
    print(*line)
