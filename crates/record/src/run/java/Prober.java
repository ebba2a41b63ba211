import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles a copy of a program with probes in it, and writes the arguments that start it.
 * Its arguments are: a scratch folder, the file for the facts, a call to make in place of
 * main, and the program. The user's folder is only read.
 */
final class Prober {
    private static final int WRONG_CALL = 2;
    private static final int DOES_NOT_COMPILE = 3;
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager manager =
            compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    private final List<CompilationUnitTree> units = new ArrayList<>();
    private final Path scratch;
    private final Path program;
    private final String classPath;
    private JavacTask task;

    /** A source file whose name does not have to match the name of its class. */
    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        Source(String name, String text) {
            super(URI.create("text:/" + Math.abs(name.hashCode() / 2) + ".java"), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        static Source of(Path path) throws IOException {
            String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
            return new Source(path.toString(), text.replaceFirst("^\uFEFF", ""));
        }

        @Override
        public String getName() {
            return name;
        }

        /** The compiler uses this for the file name that appears in stack traces. */
        @Override
        public URI toUri() {
            return new File(name).toURI();
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    private Prober(Path scratch, Path program) throws IOException {
        this.scratch = scratch;
        this.program = program;
        Path root = folder();
        var named = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)")
                .matcher(Source.of(program).text);
        Path inner = Path.of(named.find() ? named.group(1).replace('.', '/') : "");
        if (root.toAbsolutePath().normalize().endsWith(inner)) {
            root = root.resolve("../".repeat(inner.getNameCount())).normalize();
        }
        String own = root.toString().isEmpty() ? "." : root.toString();
        String libraries = System.getenv("CLASSPATH");
        classPath = libraries == null ? own : own + File.pathSeparator + libraries;
    }

    public static void main(String[] args) throws IOException {
        Prober prober = new Prober(Path.of(args[0]), Path.of(args[3]));
        List<String> added = new ArrayList<>();
        String main = args[2].isEmpty() ? prober.mainClass() : prober.addCall(args[2], added);
        Plan plan = new Plan(prober.task, prober.units, added);
        Files.writeString(Path.of(args[1]), prober.compile(plan) + "[\"start\"]\n");
        List<String> files = new ArrayList<>();
        prober.units.forEach(unit -> files.add(new File(unit.getSourceFile().getName()).getName()));
        String classPath = prober.scratch.resolve("classes") + File.pathSeparator
                + prober.classPath;
        Files.write(prober.scratch.resolve("arguments.txt"),
                List.of("-Dmazestep.files=" + String.join("/", files),
                        "-Dmazestep.sites=" + plan.lines.size(), "-cp", classPath, main));
    }

    private Path folder() {
        return program.getParent() == null ? Path.of("") : program.getParent();
    }

    private JavacTask newTask(List<Source> sources, DiagnosticCollector<JavaFileObject> found) {
        List<String> options = List.of(
                "-g", "-proc:none", "-nowarn", "-Xprefer:source", "-cp", classPath,
                "-d", scratch.resolve("classes").toString());
        return (JavacTask) compiler.getTask(null, manager, found, options, null, sources);
    }

    private static List<Diagnostic<? extends JavaFileObject>> errors(
            DiagnosticCollector<JavaFileObject> found) {
        var errors = new ArrayList<>(found.getDiagnostics());
        errors.removeIf(each -> each.getKind() != Diagnostic.Kind.ERROR);
        return errors;
    }

    /** Compiles the program and the files it uses, and returns their errors. */
    private List<Diagnostic<? extends JavaFileObject>> analyse(String text) throws IOException {
        List<Source> sources = new ArrayList<>(List.of(new Source(program.toString(), text)));
        while (true) {
            var found = new DiagnosticCollector<JavaFileObject>();
            task = newTask(sources, found);
            units.clear();
            task.addTaskListener(new TaskListener() {
                @Override
                public void finished(TaskEvent event) {
                    if (event.getKind() == TaskEvent.Kind.PARSE) {
                        units.add(event.getCompilationUnit());
                    }
                }
            });
            task.analyze();
            if (errors(found).isEmpty() || !addDeclaringFile(errors(found), sources)) {
                return errors(found);
            }
        }
    }

    private static void exitIfAny(List<Diagnostic<? extends JavaFileObject>> errors) {
        if (!errors.isEmpty()) {
            errors.forEach(System.err::println);
            System.exit(DOES_NOT_COMPILE);
        }
    }

    /** Gives the first class an inner class that makes the call, and returns that class's name. */
    private String addCall(String call, List<String> added) throws IOException {
        String text = Source.of(program).text;
        // Sites for practice add this import by themselves.
        if (!analyse(text).isEmpty()) {
            added.add("import java.util.*; /* --call */ ");
            text = added.get(0) + text;
            exitIfAny(analyse(text));
        }
        CompilationUnitTree unit = units.get(0);
        ClassTree first = (ClassTree) unit.getTypeDecls().get(0);
        int end = (int) Trees.instance(task).getSourcePositions().getEndPosition(unit, first) - 1;
        String printing = "{ String $all = java.util.Arrays.deepToString(new Object[] {" + call
                + "}); System.out.println($all.substring(1, $all.length() - 1)); }";
        List<Diagnostic<? extends JavaFileObject>> errors = List.of();
        for (String body : List.of(printing, "{ " + call + "; }")) {
            String code = "; static class " + Plan.CALL_CLASS + " { public static void main("
                    + "String[] $words) throws Throwable " + body.replaceAll("\\R", " ") + " }";
            errors = analyse(text.substring(0, end) + code + text.substring(end));
            if (errors.isEmpty()) {
                added.add(code);
                return prefixOf(unit) + first.getSimpleName() + "$" + Plan.CALL_CLASS;
            }
        }
        System.err.println("--call: " + errors.get(0).getMessage(null).lines().findFirst().get());
        System.exit(WRONG_CALL);
        return null;
    }

    private static String prefixOf(CompilationUnitTree unit) {
        return unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    }

    /** Adds a file that declares a missing class. The compiler looks only in ClassName.java. */
    private boolean addDeclaringFile(
            List<Diagnostic<? extends JavaFileObject>> errors, List<Source> sources)
            throws IOException {
        Set<String> names = new HashSet<>();
        for (var error : errors) {
            if (error.getCode().contains("cant.resolve") && error.getEndPosition() > 0) {
                String text = error.getSource().getCharContent(true).toString();
                names.add(text.substring((int) error.getStartPosition(),
                        (int) error.getEndPosition()));
            }
        }
        names.removeIf(name -> !name.matches("\\w+"));
        var declares = Pattern.compile(
                "\\b(class|interface|enum|record)\\s+(" + String.join("|", names) + ")\\b");
        try (var siblings = Files.newDirectoryStream(folder(), "*.java")) {
            for (Path path : siblings) {
                Source sibling = Source.of(path);
                boolean isNew = sources.stream().noneMatch(each -> each.text.equals(sibling.text));
                if (isNew && !names.isEmpty() && declares.matcher(sibling.text).find()) {
                    return sources.add(sibling);
                }
            }
        }
        return false;
    }

    private String mainClass() throws IOException {
        exitIfAny(analyse(Source.of(program).text));
        String main = mainAmong(units.get(0).getTypeDecls(), prefixOf(units.get(0)));
        if (main == null) {
            System.err.println(program + " has no main method. Name the file that has it, "
                    + "or give --call.");
            System.exit(DOES_NOT_COMPILE);
        }
        return main;
    }

    private static String mainAmong(List<? extends Tree> trees, String prefix) {
        for (Tree tree : trees) {
            if (tree instanceof ClassTree type) {
                String name = prefix + type.getSimpleName();
                for (Tree member : type.getMembers()) {
                    if (member instanceof MethodTree method
                            && method.getName().contentEquals("main")) {
                        return name;
                    }
                }
                String inner = mainAmong(type.getMembers(), name + "$");
                if (inner != null) {
                    return inner;
                }
            }
        }
        return null;
    }

    /** Returns the program's facts. A method gets no probes if it does not compile with them. */
    private String compile(Plan plan) throws IOException {
        while (true) {
            plan.facts.setLength(0);
            plan.functions = 0;
            plan.lines.clear();
            List<Source> sources = new ArrayList<>();
            for (CompilationUnitTree unit : units) {
                String text = new Rewriter(plan, unit, sources.size()).rewrite();
                sources.add(new Source(unit.getSourceFile().getName(), text));
            }
            for (String name : List.of("Probe", "Call", "Watcher", "Journal", "Values")) {
                sources.add(Source.of(scratch.resolve(name + ".java")));
            }
            var found = new DiagnosticCollector<JavaFileObject>();
            if (newTask(sources, found).call()) {
                return plan.facts.toString();
            }
            int before = plan.unprobed.size();
            for (var error : errors(found)) {
                int file = sources.indexOf(error.getSource());
                plan.unprobed.add(file * Plan.LINES_IN_A_FILE + (int) error.getLineNumber());
            }
            if (plan.isAllUnprobed) {
                exitIfAny(errors(found));
            }
            plan.isAllUnprobed = plan.unprobed.size() == before;
        }
    }
}
