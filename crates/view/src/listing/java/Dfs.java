import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** Depth-first search, with a stack of cells to try. */
class Dfs extends Maze {
    static Set<Cell> visited = new HashSet<>();

    static boolean isNew(Cell cell) {
        return isOpen(cell) && !visited.contains(cell);
    }

    static boolean solve(Cell start) {
        Deque<Cell> stack = new ArrayDeque<>();
        stack.push(start);
        report("push", start);
        while (!stack.isEmpty()) {
            Cell cell = stack.pop();
            report("pop", cell);
            if (visited.contains(cell)) {
                continue;
            }
            visited.add(cell);
            report("visit", cell);
            if (isGoal(cell)) {
                report("found", cell);
                return true;
            }
            for (Cell next : neighbours(cell)) {
                if (isNew(next)) {
                    stack.push(next);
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
