import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

/** Breadth-first search, with a queue of cells to try. */
class Bfs extends Maze {
    static Set<Cell> seen = new HashSet<>();

    static boolean isNew(Cell cell) {
        return isOpen(cell) && !seen.contains(cell);
    }

    static boolean solve(Cell start) {
        Queue<Cell> queue = new ArrayDeque<>();
        seen.add(start);
        queue.add(start);
        report("push", start);
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            report("pop", cell);
            report("visit", cell);
            if (isGoal(cell)) {
                report("found", cell);
                return true;
            }
            for (Cell next : neighbours(cell)) {
                if (isNew(next)) {
                    seen.add(next);
                    queue.add(next);
                    report("push", next);
                }
            }
        }
        return false;
    }

    public static void main(String[] args) {
        solve(START);
    }
}
