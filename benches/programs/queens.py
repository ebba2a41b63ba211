"""Counts every solution of the queens puzzle."""

import sys

N = int(sys.argv[1])
board = [[0] * N for _ in range(N)]


def is_safe(row: int, col: int) -> bool:
    for above in range(row):
        for other in (col, col - row + above, col + row - above):
            if 0 <= other < N and board[above][other]:
                return False
    return True


def solve(row: int) -> int:
    count = int(row == N)
    for col in range(N * (row < N)):
        if is_safe(row, col):
            board[row][col] = 1
            count += solve(row + 1)
            board[row][col] = 0
    return count


print(solve(0))
