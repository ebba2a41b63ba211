import java.util.ArrayList;
import java.util.List;

/** The maze, and what a search may ask of it. */
class Maze {
    record Cell(int row, int col) { }

    // data
    static final String[] MAZE = {
        "######",
        ".....#",
        "##.#.#",
        "##.###",
        "#....G",
        "######",
    };
    static final Cell START = new Cell(1, 0);
    static final int[][] MOVES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    // end

    static boolean isInside(Cell cell) {
        return 0 <= cell.row && cell.row < MAZE.length
            && 0 <= cell.col && cell.col < MAZE[0].length();
    }

    static boolean isOpen(Cell cell) {
        return isInside(cell) && MAZE[cell.row].charAt(cell.col) != '#';
    }

    static boolean isGoal(Cell cell) {
        return MAZE[cell.row].charAt(cell.col) == 'G';
    }

    // if rock
    /** Stepping off the grid is a way out, except from the start. */
    static boolean isWayOut(Cell cell, Cell next) {
        return !cell.equals(START) && !isInside(next);
    }

    // end
    /** The cells to look at, in order, open or not. */
    static List<Cell> neighbours(Cell cell) {
        List<Cell> cells = new ArrayList<>();
        for (int[] move : MOVES) {
            Cell next = new Cell(cell.row + move[0], cell.col + move[1]);
            // if diagonal
            boolean sidesAreOpen = isOpen(new Cell(next.row, cell.col))
                && isOpen(new Cell(cell.row, next.col));
            if (move[0] != 0 && move[1] != 0 && !sidesAreOpen) {
                continue; // that would cut a corner
            }
            // end
            cells.add(next);
        }
        return cells;
    }

    static void report(String event, Cell cell) {
        System.out.println(event + " " + cell.row + "," + cell.col);
    }
}
