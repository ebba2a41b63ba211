import java.util.ArrayList;
import java.util.List;

/** Prints every order of three letters. */
public class Permutations {
    private static final List<Character> LETTERS = List.of('a', 'b', 'c');

    static void arrange(List<Character> chosen) {
        if (chosen.size() == LETTERS.size()) {
            System.out.println(chosen);
            return;
        }
        for (char letter : LETTERS) {
            if (!chosen.contains(letter)) {
                chosen.add(letter); // choose
                arrange(chosen); // explore
                chosen.remove(chosen.size() - 1); // unchoose
            }
        }
    }

    public static void main(String[] args) {
        arrange(new ArrayList<>());
    }
}
