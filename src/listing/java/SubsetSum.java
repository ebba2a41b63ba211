import java.util.List;

/** Subset sum: add each number or nothing, and never pass the target. */
class SubsetSum extends Puzzle {
    // data
    static final long[] NUMBERS = {3L, 5L, 6L};
    static final long TARGET = 11L;
    static final boolean FIND_ALL = false;
    // end
    static long sum;

    static boolean solve(int i) {
        if (i == NUMBERS.length) {
            if (sum != TARGET) {
                return false;
            }
            report("found");
            return !FIND_ALL;
        }
        for (long amount : List.of(NUMBERS[i], 0L)) {
            if (sum + amount <= TARGET) {
                sum += amount; // choose
                report("push", (amount > 0 ? "take " : "skip ") + NUMBERS[i]);
                report("visit");
                if (solve(i + 1)) { // explore
                    return true;
                }
                sum -= amount; // unchoose
                report("pop");
            }
        }
        return false;
    }

    public static void main(String[] args) {
        solve(0);
    }
}
