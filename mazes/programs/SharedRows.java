/** This should find the G and say true. It has a bug: it says false. */
class SharedRows {
    static String[] maze = {"...#", "#.##", "#..G"};
    static boolean[] blank = new boolean[4];
    static boolean[][] seen = {blank, blank, blank};

    static boolean solve(int r, int c) {
        if (r == 3 || c == 4 || maze[r].charAt(c) == '#') {
            return false;
        }
        if (seen[r][c]) {
            return false;
        }
        seen[r][c] = true;
        if (maze[r].charAt(c) == 'G') {
            return true;
        }
        return solve(r + 1, c) || solve(r, c + 1);
    }

    public static void main(String[] args) {
        System.out.println(solve(0, 0));
    }
}
