import java.util.stream.IntStream;

/** Sudoku: try each digit that is not yet in the cell's row, column or box. */
class Sudoku extends Puzzle {
    // data
    static final String GIVENS =
        "034020800091803000000400563057200430860000700423085001340908127275300080000070040";
    static final boolean FIND_ALL = false;
    // end
    /** In reading order; 0 is empty. */
    static int[] grid = GIVENS.chars().map(digit -> digit - '0').toArray();
    static final int[] EMPTY = IntStream.range(0, 81).filter(cell -> grid[cell] == 0).toArray();

    static int box(int cell) {
        return cell / 27 * 3 + cell % 9 / 3;
    }

    static boolean fits(int digit, int cell) {
        return IntStream.range(0, 81)
            .filter(c -> grid[c] == digit)
            .noneMatch(c -> c / 9 == cell / 9 || c % 9 == cell % 9 || box(c) == box(cell));
    }

    static boolean solve(int i) {
        if (i == EMPTY.length) {
            report("found");
            return !FIND_ALL;
        }
        for (int digit = 1; digit <= 9; digit++) {
            if (fits(digit, EMPTY[i])) {
                grid[EMPTY[i]] = digit; // choose
                report("push", EMPTY[i] / 9 + "," + EMPTY[i] % 9 + "=" + digit);
                report("visit");
                if (solve(i + 1)) { // explore
                    return true;
                }
                grid[EMPTY[i]] = 0; // unchoose
                report("pop");
            }
        }
        return false;
    }

    public static void main(String[] args) {
        solve(0);
    }
}
