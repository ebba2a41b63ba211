import java.util.ArrayList;
import java.util.List;

/** Every subset: take each item, or skip it. */
class Subsets extends Puzzle {
    // data
    static final String[] ITEMS = {"a", "b", "c"};
    // end
    static List<String> chosen = new ArrayList<>();

    // if first
    static boolean solve(int i) {
        if (i == ITEMS.length) {
            report("found");
            return true;
        }
        chosen.add(ITEMS[i]); // choose
        report("push", "take " + ITEMS[i]);
        report("visit");
        if (solve(i + 1)) { // explore with it
            return true;
        }
        chosen.remove(chosen.size() - 1); // unchoose
        report("pop");
        report("push", "skip " + ITEMS[i]);
        report("visit");
        if (solve(i + 1)) { // explore without it
            return true;
        }
        report("pop");
        return false;
    }

    // end
    // if all
    static List<List<String>> solutions = new ArrayList<>();

    static void solveAll(int i) {
        if (i == ITEMS.length) {
            solutions.add(new ArrayList<>(chosen));
            report("found");
            return;
        }
        chosen.add(ITEMS[i]); // choose
        report("push", "take " + ITEMS[i]);
        report("visit");
        solveAll(i + 1); // explore with it
        chosen.remove(chosen.size() - 1); // unchoose
        report("pop");
        report("push", "skip " + ITEMS[i]);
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
