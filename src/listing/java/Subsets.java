import java.util.ArrayList;
import java.util.List;

/** Every subset: take each item, or skip it. */
class Subsets extends Puzzle {
    // data
    static final String[] ITEMS = {"a", "b", "c"};
    static final boolean FIND_ALL = true;
    // end
    /** What was done with each item. */
    static List<String> moves = new ArrayList<>();

    static boolean solve(int i) {
        if (i == ITEMS.length) {
            report("found");
            return !FIND_ALL;
        }
        for (String move : List.of("take", "skip")) {
            moves.add(move); // choose
            report("push", move + " " + ITEMS[i]);
            report("visit");
            if (solve(i + 1)) { // explore
                return true;
            }
            moves.remove(i); // unchoose
            report("pop");
        }
        return false;
    }

    public static void main(String[] args) {
        solve(0);
    }
}
