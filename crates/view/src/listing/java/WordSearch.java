import java.util.ArrayList;
import java.util.List;

/** Word search: go from neighbour to neighbour, and use no cell twice. */
class WordSearch extends Puzzle {
    // data
    static final String[] WORD = {"S", "E", "E"};
    static final String[][] GRID = {{"A", "S", "E"}, {"B", "C", "E"}};
    // end
    static List<Cell> path = new ArrayList<>();

    record Cell(int row, int col) { }

    /** Any cell for the first letter. After that: north, east, south, west. */
    static List<Cell> nextCells() {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < GRID.length; row++) {
            for (int col = 0; col < GRID[0].length; col++) {
                cells.add(new Cell(row, col));
            }
        }
        if (path.isEmpty()) {
            return cells;
        }
        Cell last = path.get(path.size() - 1);
        List<Cell> around = List.of(
            new Cell(last.row - 1, last.col), new Cell(last.row, last.col + 1),
            new Cell(last.row + 1, last.col), new Cell(last.row, last.col - 1));
        return around.stream().filter(cells::contains).toList();
    }

    static boolean fits(Cell cell, String letter) {
        return GRID[cell.row][cell.col].equals(letter) && !path.contains(cell);
    }

    // if first
    static boolean solve(int i) {
        if (i == WORD.length) {
            report("found");
            return true;
        }
        for (Cell cell : nextCells()) {
            if (fits(cell, WORD[i])) {
                path.add(cell); // choose
                report("push", cell.row + "," + cell.col);
                report("visit");
                if (solve(i + 1)) { // explore
                    return true;
                }
                path.remove(path.size() - 1); // unchoose
                report("pop");
            }
        }
        return false;
    }

    // end
    // if all
    static List<List<Cell>> solutions = new ArrayList<>();

    static void solveAll(int i) {
        if (i == WORD.length) {
            solutions.add(new ArrayList<>(path));
            report("found");
            return;
        }
        for (Cell cell : nextCells()) {
            if (fits(cell, WORD[i])) {
                path.add(cell); // choose
                report("push", cell.row + "," + cell.col);
                report("visit");
                solveAll(i + 1); // explore
                path.remove(path.size() - 1); // unchoose
                report("pop");
            }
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
