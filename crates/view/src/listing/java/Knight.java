import java.util.ArrayList;
import java.util.List;

/** A knight's tour: visit every square of the board once. */
class Knight extends Puzzle {
    // data
    static final int ROWS = 5;
    static final int COLS = 5;
    // end
    static final int[][] MOVES = {
        {-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1},
    };
    static List<Square> tour = new ArrayList<>();

    record Square(int row, int col) { }

    static List<Square> nextSquares() {
        if (tour.isEmpty()) {
            return List.of(new Square(0, 0));
        }
        Square last = tour.get(tour.size() - 1);
        List<Square> squares = new ArrayList<>();
        for (int[] move : MOVES) {
            squares.add(new Square(last.row + move[0], last.col + move[1]));
        }
        return squares;
    }

    static boolean isFree(Square square) {
        return square.row >= 0 && square.row < ROWS && square.col >= 0 && square.col < COLS
            && !tour.contains(square);
    }

    // if first
    static boolean solve(int visited) {
        if (visited == ROWS * COLS) {
            report("found");
            return true;
        }
        for (Square square : nextSquares()) {
            if (isFree(square)) {
                tour.add(square); // choose
                report("push", square.row + "," + square.col);
                report("visit");
                if (solve(visited + 1)) { // explore
                    return true;
                }
                tour.remove(tour.size() - 1); // unchoose
                report("pop");
            }
        }
        return false;
    }

    // end
    // if all
    static List<List<Square>> solutions = new ArrayList<>();

    static void solveAll(int visited) {
        if (visited == ROWS * COLS) {
            solutions.add(new ArrayList<>(tour));
            report("found");
            return;
        }
        for (Square square : nextSquares()) {
            if (isFree(square)) {
                tour.add(square); // choose
                report("push", square.row + "," + square.col);
                report("visit");
                solveAll(visited + 1); // explore
                tour.remove(tour.size() - 1); // unchoose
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
