/** This should find the G. It has a bug: it never marks a cell as visited. */
class NoMarks {
    static char[][] maze = {
        "....#".toCharArray(),
        ".#.##".toCharArray(),
        ".#...".toCharArray(),
        "##.#G".toCharArray(),
    };
    static final int[][] MOVES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    static boolean isOpen(int r, int c) {
        if (r < 0 || r >= 4 || c < 0 || c >= 5) {
            return false;
        }
        return maze[r][c] == '.' || maze[r][c] == 'G';
    }

    static boolean solve(int r, int c) {
        if (maze[r][c] == 'G') {
            return true;
        }
        for (int[] d : MOVES) {
            if (isOpen(r + d[0], c + d[1])) {
                if (solve(r + d[0], c + d[1])) {
                    return true;
                }
            }
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println(solve(0, 0));
        for (char[] row : maze) {
            System.out.println(row);
        }
    }
}
