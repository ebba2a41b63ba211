import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** What the whole program's source shows: its sites, and which methods may recurse. */
final class Plan {
    /** A fact gives a line as one number: the file's index times this, plus the line number. */
    static final int LINES_IN_A_FILE = 1_000_000;
    /** The class that is added to a program to make the call that `--call` names. */
    static final String CALL_CLASS = "$Call";

    final Trees trees;
    final StringBuilder facts = new StringBuilder();
    /** The lines on which probes did not compile. */
    final TreeSet<Integer> unprobed = new TreeSet<>();
    boolean isAllUnprobed;
    int functions;
    /** The first line of each site, and the site of the latest statement. */
    final List<Integer> lines = new ArrayList<>();
    int lastStatement;
    private final JavacTask task;
    private final List<String> added;
    /** Maps the name of each of the program's methods to the names of the methods it calls. */
    private final Map<String, Set<String>> calls = new HashMap<>();

    /** `added` is the code that was put into the program for `--call`. */
    Plan(JavacTask task, List<CompilationUnitTree> units, List<String> added) {
        this.task = task;
        this.trees = Trees.instance(task);
        this.added = added;
        for (CompilationUnitTree unit : units) {
            for (Tree part : parts(unit, true)) {
                if (part instanceof MethodTree method) {
                    Set<String> called = calls.computeIfAbsent(
                            method.getName().toString(), name -> new HashSet<>());
                    parts(method, false).forEach(inner -> called.add(calledName(inner)));
                }
            }
        }
    }

    /** Lists a tree and every tree inside it. Classes are included only if entersClasses. */
    static List<Tree> parts(Tree whole, boolean entersClasses) {
        List<Tree> parts = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                boolean isEntered = tree != null && (entersClasses || !(tree instanceof ClassTree));
                return isEntered && parts.add(tree) ? super.scan(tree, unused) : null;
            }
        }.scan(whole, null);
        return parts;
    }

    /** The name of the method that a tree calls, or "" if the tree is not a call. */
    static String calledName(Tree tree) {
        if (tree instanceof MethodInvocationTree call) {
            return call.getMethodSelect() instanceof MemberSelectTree select
                    ? select.getIdentifier().toString() : call.getMethodSelect().toString();
        }
        return tree instanceof MemberReferenceTree method ? method.getName().toString() : "";
    }

    static boolean isIncrement(Tree tree) {
        return tree.getKind().name().endsWith("CREMENT");
    }

    /** Whether a probe can evaluate the expression again without side effects. */
    static boolean isPure(ExpressionTree expression) {
        return parts(expression, true).stream().noneMatch(part -> isIncrement(part)
                || part instanceof MethodInvocationTree || part instanceof NewClassTree
                || part instanceof AssignmentTree || part instanceof CompoundAssignmentTree
                || part.getKind() == Tree.Kind.NEW_ARRAY
                || part.getKind() == Tree.Kind.SWITCH_EXPRESSION);
    }

    static String quoted(CharSequence text) {
        StringBuilder json = new StringBuilder("\"");
        for (char symbol : text.toString().toCharArray()) {
            boolean isPlain = symbol >= ' ' && symbol != '"' && symbol != '\\';
            json.append(isPlain ? "" + symbol : "\\u00" + symbol / 16
                    + Character.forDigit(symbol % 16, 16));
        }
        return json.append('"').toString();
    }

    void tell(String name, Object... parts) {
        facts.append('[').append(quoted(name));
        for (Object part : parts) {
            facts.append(',').append(part instanceof CharSequence text ? quoted(text) : part);
        }
        facts.append("]\n");
    }

    /** A tuple of names, as a part of a fact. */
    static Object tuple(Set<String> names) {
        List<String> items = new ArrayList<>(List.of(quoted("(")));
        names.forEach(name -> items.add(quoted(name)));
        return items;
    }

    int site(String kind, int statement, List<Object> pieces) {
        List<Object> parts = new ArrayList<>(List.of(kind, statement));
        parts.addAll(pieces);
        tell("site", parts.toArray());
        lines.add(0);
        return lines.size() - 1;
    }

    int statement(String kind, int first, int last) {
        lastStatement = site(kind, lines.size(), List.of(first, last));
        lines.set(lastStatement, first);
        return lastStatement;
    }

    String withoutCall(String text) {
        return added.stream().reduce(text, (rest, code) -> rest.replace(code, ""));
    }

    /** Whether the innermost class around some code is this class, or extends it. */
    boolean isInside(TreePath code, Element type) {
        TreePath path = code;
        while (!(path.getLeaf() instanceof ClassTree)) {
            path = path.getParentPath();
        }
        var types = task.getTypes();
        return types.isSubtype(types.erasure(trees.getElement(path).asType()),
                types.erasure(type.asType()));
    }

    boolean mayRecurse(String method) {
        Set<String> reached = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(method));
        while (!waiting.isEmpty()) {
            calls.getOrDefault(waiting.pop(), Set.of()).stream().filter(reached::add)
                    .forEach(waiting::push);
        }
        return reached.contains(method);
    }

    boolean isA(TypeMirror type, String... classNames) {
        var types = task.getTypes();
        for (String name : classNames) {
            TypeMirror other = types.erasure(task.getElements().getTypeElement(name).asType());
            if (type != null && type.getKind() == TypeKind.DECLARED
                    && types.isSubtype(types.erasure(type), other)) {
                return true;
            }
        }
        return false;
    }
}
