package mazestep;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The probes in a program call this class. It writes one fact on each line, and hides its own
 * errors from the program. An instance is a call that has not returned.
 */
public final class Probe {
    /** A placeholder for the object that was last given to {@link #hold}. */
    public static final Object HELD = new Object();
    private static final Object NOTHING = new Object();
    private static final Object LOCK = new Object();
    /** The open calls. The first is not a real call: it holds the static fields. */
    private static final List<Probe> CALLS = new ArrayList<>(List.of(new Probe()));
    private static final List<Field> STATICS = new ArrayList<>();
    private static final Map<String, String[]> NAMES = new HashMap<>();
    private static final List<Object> HOLDING = new ArrayList<>();
    private static final Values VALUES = new Values();
    private static final int MOST_OUTPUT =
            Integer.parseInt(System.clearProperty("mazestep.output"));
    /** For each statement, how many events there had been when it last began, or -1. */
    private static final int[] LAST_RUNS =
            new int[Integer.parseInt(System.clearProperty("mazestep.statements"))];
    private static final Thread MAIN_THREAD = Thread.currentThread();
    private static final Set<Thread> IGNORED_THREADS = new HashSet<>();
    private static Thread recordedThread = MAIN_THREAD;
    private static Object lastKey;
    private static int line;
    private static boolean isBusy;

    /** Whether an exception is ending the call. */
    public boolean hasThrown;
    private boolean isRecorded;
    private boolean searches;
    private boolean isMain;
    /** The call's start is not written yet, because nothing may happen inside the call. */
    private String start;
    private int callersLine;
    private int lastLine;
    private Object result = NOTHING;
    private String names = "";
    private String notedNames = "";
    private Object[] variables = {};
    private Map<String, Object> known;

    static {
        Arrays.fill(LAST_RUNS, -1);
        Journal.flush();
        CALLS.get(0).known = new HashMap<>();
        Watcher watcher = new Watcher(System.out);
        System.setOut(new PrintStream(watcher, true, watcher.charset));
        Thread.setDefaultUncaughtExceptionHandler(watcher);
        Runtime.getRuntime().addShutdownHook(new Thread(Probe::finish, "mazestep-end"));
        Thread guard = new Thread(Probe::keepWatch, "mazestep-watch");
        guard.setDaemon(true);
        guard.start();
    }

    private Probe() {
    }

    /** Copies the output, and notes a crash. */
    private static final class Watcher extends OutputStream
            implements Thread.UncaughtExceptionHandler {
        private final PrintStream out;
        private final Charset charset = Charset.forName(System.getProperty("stdout.encoding",
                System.getProperty("sun.stdout.encoding", Charset.defaultCharset().name())));
        private int room = MOST_OUTPUT;

        Watcher(PrintStream out) {
            this.out = out;
        }

        @Override
        public void write(int symbol) {
            write(new byte[] {(byte) symbol}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int first, int count) {
            int allowed = Math.min(count, room);
            room -= allowed;
            synchronized (LOCK) {
                if (!isBusy) {
                    noteVariables();
                    say("[\"print\"," + line + ","
                            + Values.quoted(new String(bytes, first, allowed, charset)));
                }
            }
            out.write(bytes, first, allowed);
            if (allowed < count) {
                out.flush();
                synchronized (LOCK) {
                    Journal.tell("[\"note\",\"the program was stopped, because it printed more "
                            + "than " + (MOST_OUTPUT >> 20) + " MiB\"");
                    stop();
                }
            }
        }

        @Override
        public void flush() {
            out.flush();
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            synchronized (LOCK) {
                isBusy = true;
                error.setStackTrace(Arrays.stream(error.getStackTrace())
                        .filter(frame -> !frame.getClassName().startsWith("mazestep."))
                        .toArray(StackTraceElement[]::new));
                System.err.print("Exception in thread \"" + thread.getName() + "\" ");
                error.printStackTrace();
                String message = error.getMessage() == null ? "" : error.getMessage();
                Journal.tell("[\"error\"," + lineOf(error.getStackTrace()) + ","
                        + Values.quoted(error.getClass().getSimpleName()) + ","
                        + Values.quoted(message));
            }
        }
    }

    private static int lineOf(StackTraceElement[] frames) {
        List<String> files = List.of(System.getProperty("mazestep.files", "").split("/"));
        for (StackTraceElement frame : frames) {
            if (frame.getModuleName() == null && files.contains(frame.getFileName())) {
                // The factor is Plan.LINES_IN_A_FILE, which is not compiled with this class.
                return files.indexOf(frame.getFileName()) * 1_000_000 + frame.getLineNumber();
            }
        }
        return line;
    }

    /** Runs on its own thread, so that it goes on while the program hangs. */
    private static void keepWatch() {
        try {
            while (true) {
                Thread.sleep(50);
                synchronized (LOCK) {
                    Journal.flush();
                    if (Journal.mustStop()) {
                        stop();
                    }
                }
            }
        } catch (InterruptedException error) {
            Thread.currentThread().interrupt();
        }
    }

    private static void stop() {
        endFacts("stopped");
        Runtime.getRuntime().halt(1);
    }

    /** Runs when the program ends. A thread that has called System.exit is still in that call. */
    private static void finish() {
        synchronized (LOCK) {
            isBusy = true;
            try {
                for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
                    if (Arrays.toString(frames).contains("java.lang.Runtime.exit(")) {
                        Journal.tell("[\"exit\"," + lineOf(frames) + ",\"\"");
                    }
                }
                VALUES.compareAll();
            } catch (RuntimeException error) {
                // What is known so far is still written.
                line = 0;
            }
            endFacts("finished");
        }
    }

    private static void endFacts(String status) {
        StringBuilder runs = new StringBuilder("[\"ran\"");
        Arrays.stream(LAST_RUNS).forEach(events -> runs.append(',').append(events));
        Journal.tell(runs.toString());
        Journal.tell("[\"end\",\"" + status + "\"");
        Journal.close();
    }

    /** Whether this thread is the one that is recorded. Two searches would be mixed up. */
    private static boolean isRecordedThread() {
        Thread thread = Thread.currentThread();
        if (thread != recordedThread && !IGNORED_THREADS.contains(thread)) {
            if (CALLS.stream().noneMatch(call -> call.searches && !call.isMain)) {
                recordedThread = thread;
            } else if (IGNORED_THREADS.add(thread) && IGNORED_THREADS.size() == 1) {
                Journal.tell("[\"note\",\"several threads ran at once, and only one of them "
                        + "was recorded\"");
            }
        }
        return thread == recordedThread;
    }

    /** Records an event in the latest call. The call's start is written first, if needed. */
    static void say(String fact) {
        top().tellStart();
        Journal.event(fact);
    }

    private static Probe top() {
        return CALLS.get(CALLS.size() - 1);
    }

    private void tellStart() {
        if (start != null) {
            Journal.event("[\"call\"," + start);
            start = null;
        }
    }

    private static void noteVariables() {
        for (Field field : STATICS) {
            note(0, field.getName(), Values.read(field, null));
        }
        for (int depth = Math.max(CALLS.size() - 2, 1); depth < CALLS.size(); depth++) {
            Probe call = CALLS.get(depth);
            String[] own = split(call.names);
            if (call.searches && !call.names.equals(call.notedNames)) {
                call.forgetAllBut(depth, Arrays.asList(own));
            }
            for (int index = 0; call.searches && index < call.variables.length; index++) {
                note(depth, own[index], call.variables[index]);
            }
        }
    }

    /** Records that the variables whose block has ended are gone. */
    private void forgetAllBut(int depth, List<String> inScope) {
        notedNames = names;
        for (String name : new ArrayList<>(known.keySet())) {
            if (!inScope.contains(name)) {
                known.remove(name);
                say("[\"variable\"," + depth + ",\"" + name + "\"");
            }
        }
    }

    private static String[] split(String names) {
        if (!NAMES.containsKey(names)) {
            NAMES.put(names, names.split(","));
        }
        return NAMES.get(names);
    }

    private static void note(int depth, String name, Object value) {
        Map<String, Object> known = CALLS.get(depth).known;
        if (Values.differs(known.getOrDefault(name, NOTHING), value)) {
            known.put(name, value);
            if (Values.isData(value)) {
                String text = VALUES.encode(value, true);
                say("[\"variable\"," + depth + ",\"" + name + "\"," + text);
            }
        }
    }

    /** Called when a class has been initialised, so that its static fields can be read. */
    public static void loaded(Class<?> type) {
        synchronized (LOCK) {
            STATICS.addAll(Values.fields(type, true));
        }
    }

    /** Called when a method begins. */
    public static Probe enter(int function, int lastLine, boolean searches, boolean isOfContainer,
            String names, Object[] arguments) {
        Probe call = new Probe();
        synchronized (LOCK) {
            call.callersLine = line;
            boolean watches = searches || isOfContainer;
            // A helper that is called by another helper is never shown.
            if (isBusy || !isRecordedThread() || !watches && !top().searches && CALLS.size() > 1) {
                return call;
            }
            isBusy = true;
            try {
                if (watches) {
                    noteVariables();
                }
                StringBuilder start = new StringBuilder().append(function).append(',').append(line);
                start.append(",[\"(\"");
                for (Object argument : arguments) {
                    start.append(',').append(VALUES.encode(argument, watches));
                }
                top().tellStart();
                call.start = start.append(']').toString();
                call.lastLine = lastLine;
                call.searches = searches;
                call.isMain = CALLS.size() == 1 && recordedThread == MAIN_THREAD;
                if (searches) {
                    call.known = new HashMap<>();
                    for (int index = 0; index < arguments.length; index++) {
                        call.known.put(split(names)[index], arguments[index]);
                    }
                    call.tellStart();
                }
                call.isRecorded = CALLS.add(call);
                Journal.flushIfFull();
            } catch (RuntimeException | StackOverflowError error) {
                call.isRecorded = top() == call;
            } finally {
                isBusy = false;
            }
        }
        return call;
    }

    /** Called when the method ends, by a return or by an exception. */
    public void leave() {
        synchronized (LOCK) {
            if (isRecorded && !isBusy && isRecordedThread()) {
                isBusy = true;
                try {
                    // Also end any inner call that had no stack space to record its own end.
                    while (top() != this && CALLS.lastIndexOf(this) > 0) {
                        top().close("[\"raise\"");
                    }
                    if (top() == this) {
                        end();
                    }
                } catch (RuntimeException | StackOverflowError error) {
                    hasThrown = true;
                } finally {
                    isBusy = false;
                }
            }
            at(callersLine);
        }
    }

    private void end() {
        if (searches) {
            noteVariables();
        }
        String ending = lastLine + (result == NOTHING ? "" : "," + VALUES.encode(result, false));
        String whole = start == null ? "[\"return\"," + ending : "[\"helper\"," + start + ","
                + ending;
        start = hasThrown ? start : null;
        close(hasThrown ? "[\"raise\"" : whole);
    }

    private void close(String fact) {
        say(fact);
        CALLS.remove(CALLS.size() - 1);
    }

    /** Called at a `return` without a value. */
    public void returns(int at) {
        lastLine = at;
    }

    /** Called at a `return` with a value. */
    public void returns(int at, Object value) {
        lastLine = at;
        result = value;
    }

    /** Called before each statement. */
    public static void ran(int statement) {
        LAST_RUNS[statement] = Journal.events();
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

    /** Called when the program reaches a line. */
    public static boolean at(int now) {
        line = isBusy || Thread.currentThread() != recordedThread ? line : now;
        return true;
    }

    /** Called when a constructor returns its new object to a line. */
    public static <T> T back(int now, T made) {
        at(now);
        return made;
    }

    /** Called when the program reaches a line, with the variables that are in scope there. */
    public boolean at(int now, String ownNames, Object[] ownVariables) {
        names = ownNames;
        variables = ownVariables;
        return at(now);
    }

    /** Records a new collection, which must be known before its first entry is taken out. */
    public static void created() {
        synchronized (LOCK) {
            VALUES.creatingLine = line;
            look(0, null, null);
            VALUES.creatingLine = 0;
        }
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

    private static void look(int at, Object given, Object where) {
        synchronized (LOCK) {
            Object owner = given == HELD && !HOLDING.isEmpty()
                    ? HOLDING.remove(HOLDING.size() - 1) : given;
            boolean isWatched = VALUES.isWatched(owner);
            if (isBusy || !isWatched && !top().searches || !isRecordedThread()) {
                return;
            }
            isBusy = true;
            try {
                noteVariables();
                if (isWatched) {
                    VALUES.compare(at, owner, where, lastKey);
                }
            } catch (RuntimeException | StackOverflowError error) {
                lastKey = null;
            } finally {
                isBusy = false;
            }
        }
    }

    /** Called after an expression that may have changed the owner. Returns its value. */
    public static <T> T changed(int at, Object owner, Object where, T value) {
        look(at, owner, where);
        return value;
    }
}
