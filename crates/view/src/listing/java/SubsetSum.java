import java.util.ArrayList;
import java.util.List;

/** Subset sum: take each number or skip it, and never go over the target. */
class SubsetSum extends Puzzle {
    // data
    static final long[] NUMBERS = {3L, 5L, 6L};
    static final long TARGET = 11L;
    // end
    static List<Long> chosen = new ArrayList<>();

    static long sum() {
        long sum = 0;
        for (long number : chosen) {
            sum += number;
        }
        return sum;
    }

    // if first
    static boolean solve(int i) {
        if (i == NUMBERS.length) {
            if (sum() == TARGET) {
                report("found");
                return true;
            }
            return false;
        }
        if (sum() + NUMBERS[i] <= TARGET) {
            chosen.add(NUMBERS[i]); // choose
            report("push", "take " + NUMBERS[i]);
            report("visit");
            if (solve(i + 1)) { // explore with it
                return true;
            }
            chosen.remove(chosen.size() - 1); // unchoose
            report("pop");
        }
        report("push", "skip " + NUMBERS[i]);
        report("visit");
        if (solve(i + 1)) { // explore without it
            return true;
        }
        report("pop");
        return false;
    }

    // end
    // if all
    static List<List<Long>> solutions = new ArrayList<>();

    static void solveAll(int i) {
        if (i == NUMBERS.length) {
            if (sum() == TARGET) {
                solutions.add(new ArrayList<>(chosen));
                report("found");
            }
            return;
        }
        if (sum() + NUMBERS[i] <= TARGET) {
            chosen.add(NUMBERS[i]); // choose
            report("push", "take " + NUMBERS[i]);
            report("visit");
            solveAll(i + 1); // explore with it
            chosen.remove(chosen.size() - 1); // unchoose
            report("pop");
        }
        report("push", "skip " + NUMBERS[i]);
        report("visit");
        solveAll(i + 1); // explore without it
        report("pop");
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
