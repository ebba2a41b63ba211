/** Counts every solution of the queens puzzle. */
public class Queens {
    static boolean isSafe(int[][] board, int row, int col) {
        for (int above = 0; above < row; above++) {
            for (int other = 0; other < board.length; other++) {
                boolean isInLine = other == col || Math.abs(other - col) == row - above;
                if (isInLine && board[above][other] == 1) {
                    return false;
                }
            }
        }
        return true;
    }

    static int solve(int[][] board, int row) {
        int count = row == board.length ? 1 : 0;
        for (int col = 0; row < board.length && col < board.length; col++) {
            if (isSafe(board, row, col)) {
                board[row][col] = 1;
                count += solve(board, row + 1);
                board[row][col] = 0;
            }
        }
        return count;
    }

    public static void main(String[] args) {
        int size = Integer.parseInt(args[0]);
        System.out.println(solve(new int[size][size], 0));
    }
}
