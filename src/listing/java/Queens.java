import java.util.ArrayList;
import java.util.List;

/** N queens: one in each row, and no two on a line. */
class Queens extends Puzzle {
    // data
    static final int SIZE = 4;
    static final boolean FIND_ALL = false;
    // end
    /** The column of each row's queen. */
    static List<Integer> queens = new ArrayList<>();

    static boolean isSafe(int row, int col) {
        for (int r = 0; r < row; r++) {
            int c = queens.get(r);
            if (c == col || Math.abs(c - col) == row - r) {
                return false;
            }
        }
        return true;
    }

    static boolean solve(int row) {
        if (row == SIZE) {
            report("found");
            return !FIND_ALL;
        }
        for (int col = 0; col < SIZE; col++) {
            if (isSafe(row, col)) {
                queens.add(col); // choose
                report("push", row + "," + col);
                report("visit");
                if (solve(row + 1)) { // explore
                    return true;
                }
                queens.remove(row); // unchoose
                report("pop");
            }
        }
        return false;
    }

    public static void main(String[] args) {
        solve(0);
    }
}
