import java.util.ArrayDeque;
import java.util.Queue;

/** This should count the 12 cells of a room. It has a bug: it counts 34. */
class LateMark {
    public static void main(String[] args) {
        String[] room = {"....#", "....#", "....#", "#####"};
        boolean[][] seen = new boolean[4][5];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        int count = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            seen[cell[0]][cell[1]] = true;
            count++;
            for (int east = 1; east >= 0; east--) {
                int y = cell[0] + 1 - east;
                int x = cell[1] + east;
                if (room[y].charAt(x) == '.' && !seen[y][x]) {
                    queue.add(new int[] {y, x});
                }
            }
        }
        System.out.println(count);
    }
}
