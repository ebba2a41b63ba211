import java.util.ArrayList;
import java.util.List;

/** Every route, by recursion: choose, explore, unchoose. */
class BacktrackAll extends Maze {
    static List<Cell> path = new ArrayList<>(List.of(START));
    static List<List<Cell>> paths = new ArrayList<>();

    static void solve(Cell cell) {
        report("visit", cell);
        // if goals
        if (isGoal(cell)) {
            paths.add(List.copyOf(path));
            report("found", cell);
            return;
        }
        // end
        for (Cell next : neighbours(cell)) {
            // if rock
            if (isWayOut(cell, next)) {
                paths.add(List.copyOf(path));
                report("found", cell);
                return;
            }
            // end
            if (isOpen(next) && !path.contains(next)) {
                path.add(next); // choose
                report("push", next);
                solve(next); // explore
                path.remove(next); // unchoose
                report("pop", next);
            }
        }
    }

    static void run() {
        report("push", START);
        solve(START);
        if (!isGoal(START)) {
            report("pop", START);
        }
    }

    public static void main(String[] args) {
        // A long path needs a deeper call stack than the main thread has.
        new Thread(null, BacktrackAll::run, "search", 1 << 29).start(); // 512 MB
    }
}
