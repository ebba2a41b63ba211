import java.util.ArrayList;
import java.util.List;

/** Dice: list every roll, or every roll that adds up to a total. */
class Dice extends Puzzle {
    // data
    static final int DICE = 3;
    static final int TOTAL = 7;
    // end
    static List<Integer> roll = new ArrayList<>();

    // if TOTAL
    static boolean canMakeTotal(int face) {
        int soFar = face;
        for (int earlier : roll) {
            soFar += earlier;
        }
        int left = DICE - roll.size() - 1;
        return soFar + left <= TOTAL && TOTAL <= soFar + 6 * left;
    }

    // end
    // if first
    static boolean solve(int die) {
        if (die == DICE) {
            report("found");
            return true;
        }
        for (int face = 1; face <= 6; face++) {
            // if TOTAL
            if (!canMakeTotal(face)) {
                continue;
            }
            // end
            roll.add(face); // choose
            report("push", "" + face);
            report("visit");
            if (solve(die + 1)) { // explore
                return true;
            }
            roll.remove(roll.size() - 1); // unchoose
            report("pop");
        }
        return false;
    }

    // end
    // if all
    static List<List<Integer>> solutions = new ArrayList<>();

    static void solveAll(int die) {
        if (die == DICE) {
            solutions.add(new ArrayList<>(roll));
            report("found");
            return;
        }
        for (int face = 1; face <= 6; face++) {
            // if TOTAL
            if (!canMakeTotal(face)) {
                continue;
            }
            // end
            roll.add(face); // choose
            report("push", "" + face);
            report("visit");
            solveAll(die + 1); // explore
            roll.remove(roll.size() - 1); // unchoose
            report("pop");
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
