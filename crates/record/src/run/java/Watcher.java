package mazestep;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;

/** Copies the program's output, and notes how the program ends. */
final class Watcher extends OutputStream implements Thread.UncaughtExceptionHandler {
    private static final Object LOCK = Probe.LOCK;
    private static final int MOST_OUTPUT =
            Integer.parseInt(System.clearProperty("mazestep.output"));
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
            Probe.say("[\"print\"," + Probe.line + ","
                    + Values.quoted(new String(bytes, first, allowed, charset)));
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
            String subscript = Probe.lastSubscript();
            error.setStackTrace(Arrays.stream(error.getStackTrace())
                    .filter(frame -> !frame.getClassName().startsWith("mazestep."))
                    .toArray(StackTraceElement[]::new));
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            error.printStackTrace();
            String message = error.getMessage() == null ? "" : error.getMessage();
            Journal.tell("[\"error\"," + lineOf(error.getStackTrace()) + ","
                    + Values.quoted(error.getClass().getSimpleName()) + ","
                    + Values.quoted(message) + subscript);
        }
    }

    static void start() {
        Watcher watcher = new Watcher(System.out);
        System.setOut(new PrintStream(watcher, true, watcher.charset));
        Thread.setDefaultUncaughtExceptionHandler(watcher);
        Runtime.getRuntime().addShutdownHook(new Thread(Watcher::finish, "mazestep-end"));
        Thread guard = new Thread(Watcher::keepWatch, "mazestep-watch");
        guard.setDaemon(true);
        guard.start();
    }

    private static int lineOf(StackTraceElement[] frames) {
        List<String> files = List.of(System.getProperty("mazestep.files", "").split("/"));
        for (StackTraceElement frame : frames) {
            if (frame.getModuleName() == null && files.contains(frame.getFileName())) {
                // The factor is Plan.LINES_IN_A_FILE, which is not compiled with this class.
                return files.indexOf(frame.getFileName()) * 1_000_000 + frame.getLineNumber();
            }
        }
        return Probe.line;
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
            for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
                if (Arrays.toString(frames).contains("java.lang.Runtime.exit(")) {
                    Journal.tell("[\"exit\"," + lineOf(frames) + ",\"\"");
                }
            }
            endFacts("finished");
        }
    }

    private static void endFacts(String status) {
        Probe.end();
        Journal.tell("[\"end\",\"" + status + "\"");
        Journal.close();
    }
}
