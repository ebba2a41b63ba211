package mazestep;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The probes in a program call this class. It hides its own errors from the program. */
public final class Probe {
    /** A placeholder for the object that was last given to {@link #hold}. */
    public static final Object HELD = new Object();
    /** The row of a subscript that has only one index. */
    public static final int NO_ROW = Integer.MIN_VALUE;
    static final Object LOCK = new Object();
    static int line;

    private static final int MOST_LINES = 2_000_000;
    /** One line can read very many cells, in a lambda. */
    private static final int MOST_READS = 10_000_000;
    /** The recorder's own work needs less stack than this many small frames. */
    private static final int SPARE_FRAMES = 4_000;
    private static final int CALLS_BETWEEN_CHECKS = 16;
    /** The open calls. The first is not a real call: it holds the static fields. */
    private static final List<Call> CALLS = new ArrayList<>(List.of(new Call()));
    private static final List<Object> HOLDING = new ArrayList<>();
    /** The class whose static field each name was first used for. */
    private static final Map<String, String> HOMES = new HashMap<>();
    private static final Values VALUES = new Values();
    private static final int SITES = Integer.parseInt(System.clearProperty("mazestep.sites"));
    /** Two counts for each site: how often it ran or was false, and how often it was true. */
    private static final long[] COUNTS = new long[2 * SITES];
    /** For each statement, how many events there had been when it last began, or -1. */
    private static final long[] LAST_RUNS = new long[SITES];
    private static final int[] ROWS = new int[SITES];
    private static final Thread MAIN_THREAD = Thread.currentThread();
    private static final Set<Thread> IGNORED_THREADS = new HashSet<>();
    private static Thread recordedThread = MAIN_THREAD;
    private static boolean hasThreadWorked;
    private static int linesLeft = MOST_LINES;
    private static int readsLeft = MOST_READS;
    /** The least depth of calls since the stack was last seen to have room. */
    private static int safeDepth;
    private static Object lastKey;
    /** The last subscript that was tried: its site, its container, and its indexes. */
    private static Object[] subscript;
    /** True while the recorder itself may run the program's `hashCode` or `compareTo`. */
    private static boolean isBusy;

    static {
        Arrays.fill(LAST_RUNS, -1);
        Journal.flush();
        Watcher.start();
    }

    private Probe() {
    }

    private static Call top() {
        return CALLS.get(CALLS.size() - 1);
    }

    private static boolean isRecorded() {
        return Thread.currentThread() == recordedThread && !isBusy;
    }

    private static boolean keepsLines() {
        return linesLeft > 0 && isRecorded();
    }

    /** Whether this thread is now the one that is recorded. Two searches would be mixed up. */
    private static boolean takesOver() {
        Thread thread = Thread.currentThread();
        if (thread != recordedThread && recordedThread != null
                && !IGNORED_THREADS.contains(thread)) {
            boolean isWorkerBusy = hasThreadWorked && recordedThread != MAIN_THREAD
                    && recordedThread.isAlive();
            if (!isWorkerBusy && CALLS.stream().noneMatch(call -> call.mayRecurse)) {
                recordedThread = thread;
                hasThreadWorked = false;
            } else if (thread != MAIN_THREAD && IGNORED_THREADS.add(thread)
                    && IGNORED_THREADS.size() == 1) {
                Journal.tell("[\"note\",\"several threads ran at once, and only one of them "
                        + "was recorded\"");
            }
        }
        return isRecorded();
    }

    /**
     * Overflows the stack at the start of a call, a little early. Otherwise the program would go on
     * with too little room to record it, and its last returns and values would be lost.
     */
    private static void keepRoom() {
        safeDepth = Math.min(safeDepth, CALLS.size());
        if (CALLS.size() >= safeDepth + CALLS_BETWEEN_CHECKS) {
            try {
                descend(SPARE_FRAMES);
            } catch (StackOverflowError ours) {
                StackOverflowError error = new StackOverflowError();
                StackTraceElement[] frames = error.getStackTrace();
                // The trace begins in the caller, past keepRoom, enter and the new call.
                error.setStackTrace(Arrays.copyOfRange(frames, 3, frames.length));
                throw error;
            }
            safeDepth = CALLS.size();
        }
    }

    private static void descend(int frames) {
        if (frames > 0) {
            descend(frames - 1);
        }
    }

    /** Does the recorder's own work, which may run the program's own faulty `hashCode`. */
    private static void quietly(Runnable work) {
        synchronized (LOCK) {
            isBusy = true;
            try {
                work.run();
            } catch (RuntimeException | StackOverflowError error) {
                lastKey = null;
            } finally {
                isBusy = false;
            }
        }
    }

    /** Writes what is still unwritten, which only the latest call can have. */
    private static void catchUp() {
        Call call = top();
        if (call.start != null) {
            Journal.event("[\"call\"," + call.start);
            call.start = null;
        }
        if (!call.unwritten.isEmpty()) {
            call.unwritten.forEach((name, text) -> tellVariable(CALLS.size() - 1, name, text));
            call.unwritten.clear();
        }
    }

    private static void tellVariable(int depth, String name, String text) {
        Journal.tell("[\"variable\"," + depth + ",\"" + name + "\"" + text);
    }

    static void say(String fact) {
        catchUp();
        Journal.event(fact);
    }

    static void end() {
        catchUp();
        recordedThread = null;
        StringBuilder counts = new StringBuilder("[\"counts\"");
        for (long count : COUNTS) {
            counts.append(',').append(Math.min(count, Integer.MAX_VALUE));
        }
        Journal.tell(counts.toString());
        Journal.tell("[\"ran\"" + Arrays.toString(LAST_RUNS).replace("[", SITES > 0 ? "," : "")
                .replace("]", ""));
    }

    /** The end of the fact about a crash. */
    static String lastSubscript() {
        StringBuilder text = new StringBuilder();
        if (subscript != null) {
            quietly(() -> text.append("," + subscript[0] + "," + tuple(
                    VALUES.encode(subscript[1], true), (int) subscript[2], (int) subscript[3])));
        }
        return text.toString();
    }

    private static String tuple(String container, int row, int col) {
        return "[\"(\"," + container + (row == NO_ROW ? "" : "," + row) + "," + col + "]";
    }

    private static void endLines() {
        linesLeft = 0;
        Journal.tell("[\"cut\"");
    }

    // Classes and methods

    /** Called when a class has been initialised, so that its static fields can be read. */
    public static void loaded(Class<?> type) {
        for (Field field : Values.fields(type, true)) {
            Object value = Values.read(field, null);
            if (Values.isData(value)) {
                setStatic(type.getSimpleName(), field.getName(), null, value);
            }
        }
    }

    /** Called when a method begins. */
    public static Call enter(int function, int lastLine, boolean mayRecurse, Object[] arguments) {
        Call call = new Call();
        synchronized (LOCK) {
            call.callersLine = line;
            if (takesOver()) {
                keepRoom();
                quietly(() -> {
                    StringBuilder start = new StringBuilder(function + "," + line + ",[\"(\"");
                    for (Object argument : arguments) {
                        start.append(',').append(VALUES.encode(argument, true));
                    }
                    catchUp();
                    call.start = start.append(']').toString();
                    call.lastLine = lastLine;
                    call.mayRecurse = mayRecurse;
                    call.isRecorded = CALLS.add(call);
                    if (linesLeft > 0 || mayRecurse) {
                        catchUp();
                    }
                    Journal.flushIfFull();
                });
            }
        }
        return call;
    }

    /** Called when a method ends, by a return or by an exception. */
    public static void leave(Call call) {
        synchronized (LOCK) {
            if (call.isRecorded && takesOver() && CALLS.lastIndexOf(call) > 0) {
                quietly(() -> {
                    // Also end any inner call that had no stack space to record its own end.
                    while (top() != call) {
                        close("[\"raise\"");
                    }
                    close(call.hasThrown ? "[\"raise\"" : ending(call));
                });
                line = call.callersLine;
            }
        }
    }

    private static String ending(Call call) {
        String ending = call.lastLine
                + (call.result == Call.NOTHING ? "" : "," + VALUES.encode(call.result, false));
        String start = call.start;
        if (start == null) {
            return "[\"return\"," + ending;
        }
        call.start = null;
        call.unwritten.clear();
        return "[\"helper\"," + start + "," + ending;
    }

    private static void close(String fact) {
        say(fact);
        CALLS.remove(CALLS.size() - 1);
    }

    // Statements

    /** Called before a statement that has no lines, as in a lambda. */
    public static boolean count(int site) {
        COUNTS[2 * site]++;
        LAST_RUNS[site] = Journal.events();
        return true;
    }

    /** Called before a statement, with the number of local variables that are in scope. */
    public static void at(int site, int now, int variables) {
        count(site);
        synchronized (LOCK) {
            if (takesOver()) {
                line = now;
                subscript = null;
                Call call = top();
                call.statement = site;
                if (linesLeft > 0) {
                    Journal.statement(site);
                    if (--linesLeft == 0) {
                        endLines();
                    }
                }
                while (call.names.size() > variables) {
                    String gone = call.names.remove(call.names.size() - 1);
                    if (gone != null) {
                        note(gone, "", true);
                    }
                }
            }
        }
    }

    /** Called at the head of a loop, which may be the line that is already running. */
    public static boolean again(int site, int now, Call call) {
        if (call.statement != site || !call.isRecorded) {
            at(site, now, Integer.MAX_VALUE);
        }
        return true;
    }

    private static void note(String name, String text, boolean canWait) {
        if (linesLeft == 0 && canWait) {
            top().unwritten.put(name, text);
        } else {
            catchUp();
            tellVariable(CALLS.size() - 1, name, text);
        }
    }

    /** Called after a local variable is given a value. `place` is its place among the variables. */
    public static <T> T set(int place, String name, T result, Object now) {
        if (isRecorded()) {
            quietly(() -> {
                List<String> names = top().names;
                while (names.size() <= place) {
                    names.add(null);
                }
                names.set(place, name);
                note(name, "," + VALUES.encode(now, true), Values.isScalar(now));
            });
        }
        return result;
    }

    /** Called with the first value of a loop's variable. */
    public static <T> T first(int place, String name, T value) {
        return set(place, name, value, value);
    }

    /** The static fields of all classes are listed together, so names may clash. */
    public static <T> T setStatic(String type, String name, T result, Object now) {
        if (isRecorded()) {
            quietly(() -> {
                boolean isFirst = HOMES.computeIfAbsent(name, unused -> type).equals(type);
                tellVariable(0, isFirst ? name : type + "." + name, "," + VALUES.encode(now, true));
            });
        }
        return result;
    }

    // Expressions

    /** Called with an operand of a test. */
    public static <T> T value(int site, T value) {
        if (keepsLines()) {
            quietly(() -> Journal.note(site, VALUES.encode(value, false)));
        }
        return value;
    }

    /** Called with the outcome of a test. */
    public static boolean test(int site, boolean truth) {
        COUNTS[2 * site + (truth ? 1 : 0)]++;
        if (keepsLines()) {
            synchronized (LOCK) {
                Journal.note(site, String.valueOf(truth));
            }
        }
        return truth;
    }

    /** Called with the last argument of a call of one of the program's methods. */
    public static <T> T calling(int site, T argument) {
        if (keepsLines()) {
            synchronized (LOCK) {
                Journal.note(site, "null");
            }
        }
        return argument;
    }

    /** Called with the first of two indexes. */
    public static int row(int site, Object container, int row) {
        ROWS[site] = row;
        subscript = isRecorded() ? new Object[] {site, container, NO_ROW, row} : subscript;
        return row;
    }

    /** Returns the first of two indexes again. */
    public static int row(int site) {
        return ROWS[site];
    }

    /** Called with the last index of a subscript. */
    public static int cell(int site, Object container, int row, int col) {
        subscript = isRecorded() ? new Object[] {site, container, row, col} : subscript;
        if (keepsLines()) {
            synchronized (LOCK) {
                Journal.note(site, tuple(VALUES.reference(container), row, col));
                if (--readsLeft == 0) {
                    endLines();
                }
            }
        }
        return col;
    }

    /** Called with what readPassword has read. */
    public static char[] password(char[] letters) {
        synchronized (LOCK) {
            if (letters != null && !new String(letters).isBlank()) {
                Values.PASSWORDS.addAll(List.of(new String(letters), new String(letters).trim()));
            }
        }
        return letters;
    }

    /** Keeps the object that is about to change, so its expression is not evaluated twice. */
    public static <T> T hold(T owner) {
        synchronized (LOCK) {
            HOLDING.add(owner);
        }
        return owner;
    }

    /** Keeps the key that a set or a map is about to be given. */
    public static <T> T key(T key) {
        lastKey = key;
        return key;
    }

    /** Called after an expression that may have changed the owner. Returns its value. */
    public static <T> T changed(int at, Object given, Object where, T value) {
        synchronized (LOCK) {
            Object owner = given == HELD && !HOLDING.isEmpty()
                    ? HOLDING.remove(HOLDING.size() - 1) : given;
            if (isRecorded()) {
                hasThreadWorked |= VALUES.isWatched(owner);
                quietly(() -> VALUES.lookAt(at, owner, where, lastKey));
            }
        }
        return value;
    }
}
