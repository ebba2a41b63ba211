import java.util.ArrayList;
import java.util.List;

/** Every order: fill each position with an item that is not used yet. */
class Permutations extends Puzzle {
    // data
    static final String[] ITEMS = {"a", "b", "c"};
    static final boolean FIND_ALL = true;
    // end
    /** Which item is in each position. */
    static List<Integer> order = new ArrayList<>();

    static boolean solve(int position) {
        if (position == ITEMS.length) {
            report("found");
            return !FIND_ALL;
        }
        for (int i = 0; i < ITEMS.length; i++) {
            if (!order.contains(i)) {
                order.add(i); // choose
                report("push", ITEMS[i]);
                report("visit");
                if (solve(position + 1)) { // explore
                    return true;
                }
                order.remove(position); // unchoose
                report("pop");
            }
        }
        return false;
    }

    public static void main(String[] args) {
        solve(0);
    }
}
