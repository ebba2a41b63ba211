import java.util.ArrayList;
import java.util.List;

/** Every order: fill each position with an item that is not used yet. */
class Permutations extends Puzzle {
    // data
    static final String[] ITEMS = {"a", "b", "c"};
    // end
    static List<String> order = new ArrayList<>();
    static boolean[] used = new boolean[ITEMS.length];

    // if first
    static boolean solve(int position) {
        if (position == ITEMS.length) {
            report("found");
            return true;
        }
        for (int i = 0; i < ITEMS.length; i++) {
            if (!used[i]) {
                used[i] = true; // choose
                order.add(ITEMS[i]); // choose
                report("push", ITEMS[i]);
                report("visit");
                if (solve(position + 1)) { // explore
                    return true;
                }
                used[i] = false; // unchoose
                order.remove(order.size() - 1); // unchoose
                report("pop");
            }
        }
        return false;
    }

    // end
    // if all
    static List<List<String>> solutions = new ArrayList<>();

    static void solveAll(int position) {
        if (position == ITEMS.length) {
            solutions.add(new ArrayList<>(order));
            report("found");
            return;
        }
        for (int i = 0; i < ITEMS.length; i++) {
            if (!used[i]) {
                used[i] = true; // choose
                order.add(ITEMS[i]); // choose
                report("push", ITEMS[i]);
                report("visit");
                solveAll(position + 1); // explore
                used[i] = false; // unchoose
                order.remove(order.size() - 1); // unchoose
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
