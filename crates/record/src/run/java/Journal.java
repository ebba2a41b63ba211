package mazestep;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * Writes the facts to their file, and decides when the program must be stopped. An event is a fact
 * about what the program did. The caller holds the probes' lock.
 */
final class Journal {
    /** A long fact counts as one fact for each so many characters. */
    private static final int LENGTH_OF_A_FACT = 64;
    private static final int LARGEST_BATCH = 1 << 20;
    private static final File FOLDER = new File(System.clearProperty("mazestep.scratch"));
    private static final long MAZESTEP = Long.parseLong(System.clearProperty("mazestep.process"));
    private static final Optional<ProcessHandle> PARENT = ProcessHandle.current().parent();
    private static final StringBuilder FACTS = new StringBuilder();
    private static final OutputStream FILE;
    private static final long MOST_FACTS = Long.parseLong(System.clearProperty("mazestep.facts"));
    private static boolean hasFailed;
    private static int events;
    private static long written;

    static {
        try {
            FILE = new FileOutputStream(new File(FOLDER, "facts.jsonl"), true);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private Journal() {
    }

    static int events() {
        return events;
    }

    /** Adds a fact, which must be given without its closing bracket. */
    static void tell(String fact) {
        FACTS.append(",".concat(fact).concat("]"));
    }

    static void statement(int site) {
        FACTS.append(",".concat(Integer.toString(site)));
    }

    /** Each entry is added in one piece, so that a full stack cannot leave half of it. */
    static void note(int site, String value) {
        FACTS.append("," + site + "," + value);
    }

    static void event(String fact) {
        tell(fact);
        events++;
    }

    static void flushIfFull() {
        if (FACTS.length() > LARGEST_BATCH) {
            flush();
        }
    }

    static void flush() {
        try {
            if (FACTS.length() > 0) {
                FILE.write(("[\"run\"" + FACTS + "]\n").getBytes(StandardCharsets.UTF_8));
                written += FACTS.length();
            }
        } catch (IOException error) {
            hasFailed = true;
        }
        FACTS.setLength(0);
    }

    private static boolean isMazestepGone() {
        // A process that has ended still exists until its own parent has noticed.
        return ProcessHandle.of(MAZESTEP).isEmpty()
                || !ProcessHandle.current().parent().equals(PARENT);
    }

    static boolean mustStop() {
        boolean isFull = Math.max(events, written / LENGTH_OF_A_FACT) > MOST_FACTS;
        if (isFull) {
            tell("[\"note\",\"the program was stopped, because it did too much between its steps; "
                    + "--max-steps raises that limit too\"");
        }
        return isFull || hasFailed || new File(FOLDER, "stop").exists() || isMazestepGone();
    }

    static void close() {
        flush();
        if (isMazestepGone()) {
            remove(FOLDER);
        }
    }

    private static void remove(File file) {
        File[] inside = file.listFiles();
        for (File each : inside == null ? new File[0] : inside) {
            remove(each);
        }
        file.delete();
    }
}
