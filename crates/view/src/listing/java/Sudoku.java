import java.util.ArrayList;
import java.util.List;

/** Sudoku: try each digit that is not yet in the cell's row, column or box. */
class Sudoku extends Puzzle {
    // data
    static final String GIVENS =
        "034020800091803000000400563057200430860000700423085001340908127275300080000070040";
    // end
    /** 0 is empty. */
    static int[][] grid = new int[9][9];
    static List<Cell> empty = new ArrayList<>();

    record Cell(int row, int col) { }

    static void fillInGivens() {
        for (int k = 0; k < 81; k++) {
            grid[k / 9][k % 9] = GIVENS.charAt(k) - '0';
            if (GIVENS.charAt(k) == '0') {
                empty.add(new Cell(k / 9, k % 9));
            }
        }
    }

    static boolean fits(int digit, int row, int col) {
        int top = row - row % 3; // the corner of the box
        int left = col - col % 3;
        for (int k = 0; k < 9; k++) {
            int inBox = grid[top + k / 3][left + k % 3];
            if (grid[row][k] == digit || grid[k][col] == digit || inBox == digit) {
                return false;
            }
        }
        return true;
    }

    // if all
    static int[][] copyOfGrid() {
        int[][] copy = new int[9][];
        for (int row = 0; row < 9; row++) {
            copy[row] = grid[row].clone();
        }
        return copy;
    }

    // end
    // if first
    static boolean solve(int i) {
        if (i == empty.size()) {
            report("found");
            return true;
        }
        int row = empty.get(i).row;
        int col = empty.get(i).col;
        for (int digit = 1; digit <= 9; digit++) {
            if (fits(digit, row, col)) {
                grid[row][col] = digit; // choose
                report("push", row + "," + col + "=" + digit);
                report("visit");
                if (solve(i + 1)) { // explore
                    return true;
                }
                grid[row][col] = 0; // unchoose
                report("pop");
            }
        }
        return false;
    }

    // end
    // if all
    static List<int[][]> solutions = new ArrayList<>();

    static void solveAll(int i) {
        if (i == empty.size()) {
            solutions.add(copyOfGrid());
            report("found");
            return;
        }
        int row = empty.get(i).row;
        int col = empty.get(i).col;
        for (int digit = 1; digit <= 9; digit++) {
            if (fits(digit, row, col)) {
                grid[row][col] = digit; // choose
                report("push", row + "," + col + "=" + digit);
                report("visit");
                solveAll(i + 1); // explore
                grid[row][col] = 0; // unchoose
                report("pop");
            }
        }
    }

    // end
    public static void main(String[] args) {
        fillInGivens();
        // if first
        solve(0);
        // end
        // if all
        solveAll(0);
        // end
    }
}
