import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** Every route, with a queue of partial paths. */
class AllQueue extends Maze {
    /** A path is its last cell and the path before that. */
    record Path(Path before, Cell last) {
        Path plus(Cell next) {
            return new Path(this, next);
        }

        boolean has(Cell cell) {
            for (Path path = this; path != null; path = path.before) {
                if (path.last.equals(cell)) {
                    return true;
                }
            }
            return false;
        }
    }

    static List<Path> paths = new ArrayList<>();

    static void solve(Path start) {
        Queue<Path> queue = new ArrayDeque<>();
        for (Cell next : neighbours(start.last)) {
            if (isOpen(next)) {
                queue.add(start.plus(next));
                report("push", next);
            }
        }
        while (!queue.isEmpty()) {
            Path path = queue.remove();
            report("pop", path.last);
            Cell cell = path.last;
            report("visit", cell);
            if (isGoal(cell)) {
                paths.add(path);
                report("found", cell);
                continue;
            }
            for (Cell next : neighbours(cell)) {
                if (isOpen(next) && !path.has(next)) {
                    queue.add(path.plus(next));
                    report("push", next);
                }
            }
        }
    }

    public static void main(String[] args) {
        if (isGoal(START)) {
            for (String event : List.of("push", "pop", "visit", "found")) {
                report(event, START);
            }
        } else {
            solve(new Path(null, START));
        }
    }
}
