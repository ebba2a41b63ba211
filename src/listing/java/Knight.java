import java.util.ArrayList;
import java.util.List;

/** A knight's tour: visit every square of the board once. */
class Knight extends Puzzle {
    // data
    static final int ROWS = 5;
    static final int COLS = 5;
    static final boolean FIND_ALL = false;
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

    static boolean solve(int visited) {
        if (visited == ROWS * COLS) {
            report("found");
            return !FIND_ALL;
        }
        for (Square square : nextSquares()) {
            if (isFree(square)) {
                tour.add(square); // choose
                report("push", square.row + "," + square.col);
                report("visit");
                if (solve(visited + 1)) { // explore
                    return true;
                }
                tour.remove(visited); // unchoose
                report("pop");
            }
        }
        return false;
    }

    public static void main(String[] args) {
        solve(0);
    }
}
