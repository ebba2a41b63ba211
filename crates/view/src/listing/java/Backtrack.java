import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** Backtracking with a stack. The stack is the path so far. */
class Backtrack extends Maze {
    static Set<Cell> visited = new HashSet<>();

    static boolean isNew(Cell cell) {
        return isOpen(cell) && !visited.contains(cell);
    }

    static boolean solve(Cell start) {
        Deque<Cell> stack = new ArrayDeque<>();
        stack.push(start);
        report("push", start);
        visited.add(start);
        report("visit", start);
        while (!stack.isEmpty()) {
            Cell cell = stack.peek();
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
                if (isNew(next)) {
                    stack.push(next);
                    report("push", next);
                    visited.add(next);
                    report("visit", next);
                    break;
                }
            }
            if (cell.equals(stack.peek())) {
                stack.pop(); // no neighbour was new
                report("pop", cell);
            }
        }
        return false;
    }

    public static void main(String[] args) {
        solve(START);
    }
}
