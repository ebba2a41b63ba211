// Unusual Java, which must do the same with probes as without. It ends in a crash.
import java.util.*;
import java.util.function.*;
public class Awkward<T extends Comparable<T>> {
    enum Dir { N, S; Dir flip() { return this == N ? S : N; } }
    interface Goal { boolean is(int x); default int twice(int x) { return 2 * x; } }
    record P(int x, int y) { P { if (x < 0) throw new IllegalArgumentException(); } P right() { return new P(x + 1, y); } }
    static int shown; static final int[] EMPTY = {};
    static class Loud { int v; public String toString() { shown++; return "loud"; } }
    private Map<P, Integer> dist = new HashMap<>(); private Set<String> seen = new TreeSet<>();
    int[] cells[] = new int[3][3]; byte small; List<List<Integer>> rows = new ArrayList<>();
    Awkward() { this(2); } Awkward(int k) { super(); for (int i = 0; i < k; i++) rows.add(new ArrayList<>(List.of(0, 0))); }
    static byte tiny(int n) { if (n == 0) return 1; return (byte) (tiny(n - 1) + 1); }
    static Supplier<int[]> maker() { return () -> { int[] a = {1}; a[0]++; return a; }; }
    static int[] old(int n)[] { return new int[n][n]; }
    <U> List<U> none() { return new ArrayList<>(); }
    long go(int d, Loud l, String... tags) throws Exception {
        int a = 1, b = tiny(d), c; int i = 0;
        c = a + b; var p = new P(d, c);
        cells[i++][d % 3] += c; cells[1][i] = cells[2][i] = d; small += 1; l.v++;
        rows.get(d % 2).set(0, d); dist.put(p, d); dist.merge(p.right(), 1, Integer::sum);
        if (!seen.add("k" + d)) return -1; else if (d == 0) { return 0; }
        outer: for (int k = 0; k < 2; k++) do { if (k == 1) break outer; } while (seen.remove("zz"));
        switch (d) { case 1: int z = tiny(1); seen.add("z" + z); break; case 2: z = 4; default: }
        int w = switch (d) { case 1 -> tiny(2); default -> { seen.add("y"); yield 2; } };
        List<Integer> li = new ArrayList<>(List.of(5, 6, 7)); li.remove(cells[0][0] = 1); System.out.println(li + " " + w);
        char[] cs = {'a'}; System.out.println(cs[0] = 'b'); System.out.println(cs[0]++);
        for (li.clear(); li.size() < 2; li.add(1)) ;
        li.forEach(x -> rows.get(0).add(x)); Runnable r = () -> li.clear(); r.run();
        Object o = l; if (!(o instanceof Loud q)) return 0; q.v--;
        new Goal() { public boolean is(int x) { return x > d; } }.is(Dir.N.flip().ordinal());
        try (Scanner s = new Scanner("1 2")) { synchronized (this) { return s.nextInt() + go(d - 1, l); } }
        finally { seen.remove("k" + d); Arrays.fill(cells[2], 0); }
    }
    public static void main(String[] args) throws Exception {
        Awkward<String> odd = new Awkward<>();
        System.out.println(odd.go(3, new Loud(), "t") + " " + shown + " " + maker().get()[0] + old(2).length + odd.none() + " e " + odd.rows + odd.seen);
        System.out.println(new Helper().twice(4));
        int[][] g = new int[2][]; try { g[0][1] = 3; } catch (NullPointerException e) { e.printStackTrace(); }
        Stack<Integer> st = new Stack<>(); st.pop();
    }
}
class Helper implements Awkward.Goal { public boolean is(int x) { return true; } }
