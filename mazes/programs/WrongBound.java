/** This should walk east and south to the G. It has a bug: it says false. */
class WrongBound {
    static String[] maze = {".....", ".###.", "..#.G"};

    static boolean solve(int r, int c) {
        if (r >= maze.length || c >= maze.length) {
            return false;
        }
        if (maze[r].charAt(c) == '#') {
            return false;
        }
        if (maze[r].charAt(c) == 'G') {
            return true;
        }
        return solve(r, c + 1) || solve(r + 1, c);
    }

    public static void main(String[] args) {
        System.out.println(solve(0, 0));
    }
}
