import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Every route, with a stack of partial paths. */
class AllStack extends Maze {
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
        Deque<Path> stack = new ArrayDeque<>();
        for (Cell next : neighbours(start.last)) {
            if (isOpen(next)) {
                stack.push(start.plus(next));
                report("push", next);
            }
        }
        while (!stack.isEmpty()) {
            Path path = stack.pop();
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
                    stack.push(path.plus(next));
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
