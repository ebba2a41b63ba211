/** Dice: list every roll, or every roll that adds up to a total. */
class Dice extends Puzzle {
    // data
    static final int DICE = 3;
    static final int TOTAL = 7;
    static final boolean FIND_ALL = true;
    // end
    static int sum = 0;

    /** A TOTAL of 0 means that any roll will do. */
    static boolean canMakeTotal(int die, int face) {
        int left = DICE - die - 1;
        return TOTAL == 0 || sum + face + left <= TOTAL && TOTAL <= sum + face + 6 * left;
    }

    static boolean solve(int die) {
        if (die == DICE) {
            report("found");
            return !FIND_ALL;
        }
        for (int face = 1; face <= 6; face++) {
            if (canMakeTotal(die, face)) {
                sum += face; // choose
                report("push", "" + face);
                report("visit");
                if (solve(die + 1)) { // explore
                    return true;
                }
                sum -= face; // unchoose
                report("pop");
            }
        }
        return false;
    }

    public static void main(String[] args) {
        solve(0);
    }
}
