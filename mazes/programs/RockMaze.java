import java.io.File;
import java.io.IOException;
import java.util.Scanner;
import java.util.Stack;

/** Finds the way out of a maze of 0s and 5s with a stack: java RockMaze.java ../classic.txt */
public class RockMaze {
    record Cell(int row, int col) { }

    private static final int[][] CLOCKWISE = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static boolean isOutside(int[][] maze, int row, int col) {
        return row < 0 || col < 0 || row == maze.length || col == maze[0].length;
    }

    static Stack<Cell> solve(int[][] maze, Cell entry) {
        Stack<Cell> route = new Stack<>();
        route.push(entry);
        while (!route.isEmpty()) {
            Cell here = route.peek();
            maze[here.row()][here.col()] = 1;
            Cell next = null;
            for (int way = 0; way < 4 && next == null; way++) {
                int row = here.row() + CLOCKWISE[way][0];
                int col = here.col() + CLOCKWISE[way][1];
                if (isOutside(maze, row, col)) {
                    if (here != entry) {
                        return route;
                    }
                } else if (maze[row][col] == 0) {
                    next = new Cell(row, col);
                }
            }
            if (next == null) {
                route.pop();
            } else {
                route.push(next);
            }
        }
        return route;
    }

    public static void main(String[] args) throws IOException {
        Scanner file = new Scanner(new File(args[0]));
        int[][] maze = new int[file.nextInt()][file.nextInt()];
        for (int[] row : maze) {
            for (int col = 0; col < row.length; col++) {
                row[col] = file.nextInt();
            }
        }
        for (Cell cell : solve(maze, new Cell(file.nextInt(), file.nextInt()))) {
            System.out.println("<" + cell.row() + "," + cell.col() + ">");
        }
    }
}
