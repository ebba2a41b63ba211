import java.util.ArrayList;
import java.util.List;

/** N queens: one in each row, and none may attack another. */
class Queens extends Puzzle {
    // data
    static final int SIZE = 4;
    // end
    /** The column of each row's queen. */
    static List<Integer> queens = new ArrayList<>();

    static boolean isSafe(int row, int col) {
        for (int above = 0; above < row; above++) {
            int other = queens.get(above);
            if (other == col || Math.abs(other - col) == row - above) {
                return false; // the same column, or the same diagonal
            }
        }
        return true;
    }

    // if first
    static boolean solve(int row) {
        if (row == SIZE) {
            report("found");
            return true;
        }
        for (int col = 0; col < SIZE; col++) {
            if (isSafe(row, col)) {
                queens.add(col); // choose
                report("push", row + "," + col);
                report("visit");
                if (solve(row + 1)) { // explore
                    return true;
                }
                queens.remove(queens.size() - 1); // unchoose
                report("pop");
            }
        }
        return false;
    }

    // end
    // if all
    static List<List<Integer>> solutions = new ArrayList<>();

    static void solveAll(int row) {
        if (row == SIZE) {
            solutions.add(new ArrayList<>(queens));
            report("found");
            return;
        }
        for (int col = 0; col < SIZE; col++) {
            if (isSafe(row, col)) {
                queens.add(col); // choose
                report("push", row + "," + col);
                report("visit");
                solveAll(row + 1); // explore
                queens.remove(queens.size() - 1); // unchoose
                report("pop");
            }
        }
    }

    // end
    public static void main(String[] args) {
        // if first
        solve(0);
        // end
        // if all
        solveAll(0);
        // end
    }
}
