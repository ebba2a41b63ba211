import java.util.HashSet;
import java.util.Set;

/** Backtracking by recursion. The unfinished calls are the path so far. */
class BacktrackRecursive extends Maze {
    static Set<Cell> visited = new HashSet<>();

    static boolean isNew(Cell cell) {
        return isOpen(cell) && !visited.contains(cell);
    }

    static boolean solve(Cell cell) {
        report("push", cell);
        visited.add(cell);
        report("visit", cell);
        // if goals
        if (isGoal(cell)) {
            report("found", cell);
            return true;
        }
        // end
        for (Cell next : neighbours(cell)) {
            // if rock
            if (isWayOut(cell, next)) {
                report("found", cell);
                return true;
            }
            // end
            if (isNew(next) && solve(next)) {
                return true;
            }
        }
        report("pop", cell);
        return false;
    }

    public static void main(String[] args) {
        // A long path needs a deeper call stack than the main thread has.
        new Thread(null, () -> solve(START), "search", 1 << 29).start(); // 512 MB
    }
}
