import java.util.ArrayList;
import java.util.List;

/** This should list every subset. It has a bug: all that it lists are empty. */
class NoCopy {
    static final String[] ITEMS = {"a", "b"};
    static List<String> chosen = new ArrayList<>();
    static List<List<String>> subsets = new ArrayList<>();

    static void solve(int i) {
        if (i == ITEMS.length) {
            subsets.add(chosen);
            return;
        }
        chosen.add(ITEMS[i]);
        solve(i + 1);
        chosen.remove(chosen.size() - 1);
        solve(i + 1);
    }

    public static void main(String[] args) {
        solve(0);
        System.out.println(subsets);
    }
}
