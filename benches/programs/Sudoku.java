/** Works on a Sudoku for 50,000 calls. */
public class Sudoku {
    private static final String GIVEN =
            ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";
    private static char[][] board = new char[9][];
    private static int calls;

    static boolean fits(int row, int col, char digit) {
        for (int k = 0; k < 9; k++) {
            char inBox = board[row / 3 * 3 + k / 3][col / 3 * 3 + k % 3];
            if (board[row][k] == digit || board[k][col] == digit || inBox == digit) {
                return false;
            }
        }
        return true;
    }

    static boolean solve(int from) {
        calls++;
        int at = from;
        while (at < 81 && board[at / 9][at % 9] != '.') {
            at++;
        }
        if (at == 81 || calls == 50_000) {
            return true;
        }
        for (char digit = '1'; digit <= '9'; digit++) {
            if (fits(at / 9, at % 9, digit)) {
                board[at / 9][at % 9] = digit;
                if (solve(at + 1)) {
                    return true;
                }
                board[at / 9][at % 9] = '.';
            }
        }
        return false;
    }

    public static void main(String[] args) {
        for (int row = 0; row < 9; row++) {
            board[row] = GIVEN.substring(9 * row, 9 * row + 9).toCharArray();
        }
        solve(0);
        System.out.println(calls);
    }
}
