import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;

/** Prints the steps of a puzzle. */
class Puzzle {
    static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    static Deque<String> reported = new ArrayDeque<>();

    /** A push names its choice. */
    static void report(String event, String choice) {
        reported.push(choice);
        report(event);
    }

    /** The other events refer to the latest choice. */
    static void report(String event) {
        if (!reported.isEmpty()) {
            OUT.println(event + " " + reported.peek());
        }
        if (event.equals("pop")) {
            reported.pop();
        }
    }
}
