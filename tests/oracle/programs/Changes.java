import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

public class Changes {
    static int calls;
    static int[][] grid = new int[2][3];
    int best = -1;
    List<Integer> kept = new ArrayList<>();

    static void shift(int[] row, int by) {
        for (int i = 0; i < row.length; i++) {
            row[i] += by;
        }
        System.arraycopy(row, 0, grid[1], 1, 2);
    }

    boolean search(int depth, List<Integer> path, char[] word) {
        calls++;
        if (depth == 3) {
            best = Math.max(best, calls);
            kept = new ArrayList<>(path);
            return calls > 12;
        }
        int[] row = grid[depth % 2];
        List<Integer> other = path;
        int at = 0;
        for (int choice : new int[] {2, 1}) {
            other.add(choice);
            kept.addAll(List.of(choice, depth));
            row[at++] = depth;
            word[depth]++;
            shift(row, choice);
            Collections.sort(path);
            Arrays.sort(row);
            String text = "at " + depth;
            if (search(depth + 1, path, word)) {
                grid[0] = new int[] {7, 7, text.length()};
                return true;
            }
            path.remove(path.size() - 1);
            kept.removeIf(item -> item == 2);
            Arrays.fill(grid[0], calls);
        }
        return false;
    }

    public static void main(String[] args) {
        Changes changes = new Changes();
        boolean found = changes.search(0, new ArrayList<>(), "abc".toCharArray());
        calls = 0;
        System.out.println(found + " " + changes.best);
    }
}
