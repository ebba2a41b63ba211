import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Puts probes into the text of one file. It adds no line break, so every line keeps its number. */
final class Rewriter extends TreePathScanner<Void, Void> {
    private static final String PROBE = "mazestep.Probe.";
    private static final String CHANGING_METHODS = "(add|remove|push|pop|poll|offer|put|set|clear"
            + "|insert|append|delete|reverse|sort|replace|merge|compute|retain|take).*";
    private static final String CHANGING_FUNCTIONS =
            "(fill|sort|setAll|swap|reverse|shuffle|rotate|addAll)";
    private static final String THEIR_CLASSES = "(java.util.)?(Arrays|Collections).";
    private static final Set<String> NOT_FOLLOWED =
            Set.of("<init>", "toString", "equals", "hashCode", "compareTo", "compare");

    private final Plan plan;
    private final CompilationUnitTree unit;
    private final int firstLine;
    private final String text;
    /** Maps each position in the text to the code that is inserted before it. */
    private final TreeMap<Integer, String> insertions = new TreeMap<>();
    private final StringBuilder kept;
    /** Expressions whose values a probe needs, each with the call that takes it. */
    private final Map<Tree, String> wrapped = new HashMap<>();
    /** The method whose calls are recorded, while its own statements are scanned. */
    private MethodTree method;
    private boolean isInConstructor;
    /** True in a method such as toString, which must not change the current line. */
    private boolean isSilent;
    private StatementTree loop;
    /** The local variables that certainly have a value. */
    private List<String> locals = new ArrayList<>();

    Rewriter(Plan plan, CompilationUnitTree unit, int number) throws IOException {
        this.plan = plan;
        this.unit = unit;
        firstLine = number * Plan.LINES_IN_A_FILE;
        text = unit.getSourceFile().getCharContent(true).toString();
        kept = new StringBuilder(text);
    }

    String rewrite() {
        String name = new File(unit.getSourceFile().getName()).getName();
        plan.tell("source", name, text.replaceAll("\r\n?", "\n"));
        if (plan.isAllUnprobed) {
            plan.tell("note", name + " could not be watched, so its steps are missing");
        } else {
            scan(new TreePath(unit), null);
        }
        insertions.descendingMap().forEach(kept::insert);
        return kept.toString();
    }

    private int start(Tree tree) {
        return (int) plan.trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** The end position is negative for code that the compiler has added. */
    private int end(Tree tree) {
        return (int) plan.trees.getSourcePositions().getEndPosition(unit, tree);
    }

    private int line(int position) {
        return firstLine + (int) unit.getLineMap().getLineNumber(position);
    }

    private void insert(int position, String code) {
        insertions.merge(position, code.replaceAll("\\R", " "), String::concat);
    }

    private TypeMirror type(Tree tree) {
        return plan.trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        super.visitClass(type, unused);
        boolean isNamed = parent instanceof CompilationUnitTree || parent instanceof ClassTree;
        // A class's static fields may be read only after the program itself has loaded it.
        if (isNamed && type.getKind() == Tree.Kind.CLASS && end(type) > 0
                && !plan.unprobed.contains(line(end(type) - 1))) {
            insert(end(type) - 1, "static { " + PROBE + "loaded(" + type.getSimpleName()
                    + ".class); }");
        }
        return null;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        BlockTree body = tree.getBody();
        if (body == null || end(body) < 0) {
            return null;
        }
        String name = tree.getName().toString();
        int first = line(text.lastIndexOf(name.equals("<init>") ? "(" : name, start(body)));
        int last = line(end(body) - 1);
        if (!plan.unprobed.subSet(line(start(tree)), last + 1).isEmpty()) {
            plan.tell("note", "the method at line " + first % Plan.LINES_IN_A_FILE
                    + " could not be watched, so its calls and changes are missing");
            return null;
        }
        method = NOT_FOLLOWED.contains(name) ? null : tree;
        isInConstructor = name.equals("<init>");
        isSilent = method == null && !isInConstructor;
        locals = new ArrayList<>();
        if (method == null) {
            return scan(body, unused);
        }
        if (!tree.getModifiers().getFlags().contains(Modifier.STATIC)) {
            locals.add("this");
        }
        tree.getParameters().forEach(parameter -> locals.add(parameter.getName().toString()));
        List<Object> facts = new ArrayList<>(List.of(name, first, last));
        facts.addAll(locals);
        plan.tell("function", facts.toArray());
        boolean isOfContainer = locals.contains("this") && plan.isContainerMethod(name);
        insert(start(body) + 1, "final mazestep.Probe $call = " + PROBE + "enter("
                + plan.functions++
                + ", " + last + ", " + plan.searches(name) + ", " + isOfContainer + ", "
                + variables()
                + "); try {");
        scan(body, unused);
        insert(end(body) - 1,
                "} catch (Throwable $thrown) { $call.hasThrown = true; throw $thrown; }"
                + " finally { $call.leave(); }");
        return null;
    }

    private String variables() {
        return "\"" + String.join(",", locals) + "\", new Object[] {" + String.join(", ", locals)
                + "}";
    }

    /** Returns an expression that tells the recorder the current line. It is always true. */
    private String here(Tree tree) {
        return method != null && plan.searches(method.getName().toString())
                ? "$call.at(" + line(start(tree)) + ", " + variables() + ")"
                : PROBE + "at(" + line(start(tree)) + ")";
    }

    /** Whether running this code may produce a step. */
    private boolean isEventful(Tree tree) {
        return tree != null && Plan.parts(tree, false).stream().anyMatch(part -> {
            String name = Plan.calledName(part);
            return plan.isOwn(name)
                    || name.matches("print.*|write|format|flush|arraycopy|" + CHANGING_METHODS)
                    || name.matches(CHANGING_FUNCTIONS)
                    || target(part) != null && !(target(part) instanceof IdentifierTree);
        });
    }

    private static ExpressionTree target(Tree tree) {
        if (tree instanceof AssignmentTree assignment) {
            return assignment.getVariable();
        } else if (tree instanceof CompoundAssignmentTree assignment) {
            return assignment.getVariable();
        }
        return Plan.isIncrement(tree) ? ((UnaryTree) tree).getExpression() : null;
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree == null || end(tree) < 0) {
            return null;
        }
        final MethodTree outerMethod = method;
        final StatementTree outerLoop = loop;
        final List<String> outerLocals = locals;
        final boolean wasInConstructor = isInConstructor;
        final boolean wasSilent = isSilent;
        if (tree instanceof LambdaExpressionTree || tree instanceof ClassTree) {
            method = null;
            loop = null;
        }
        locals = new ArrayList<>(locals);
        Tree parent = getCurrentPath().getLeaf();
        String outer = tree instanceof StatementTree statement ? openRun(statement, parent) : "";
        String closing = (tree instanceof StatementTree statement
                ? openStatement(statement, parent) : openCondition(tree, parent)) + outer;
        String inner = tree instanceof ExpressionTree change ? openChange(change) : "";
        super.scan(tree, unused);
        if (!(inner + closing).isEmpty()) {
            insert(end(tree), inner + closing);
        }
        method = outerMethod;
        loop = outerLoop;
        locals = outerLocals;
        isInConstructor = wasInConstructor;
        isSilent = wasSilent;
        noteAssigned(tree, parent);
        return null;
    }

    private void noteAssigned(Tree tree, Tree parent) {
        if (tree instanceof VariableTree variable && !(parent instanceof ClassTree)
                && !(parent instanceof TryTree) && variable.getInitializer() != null) {
            locals.add(variable.getName().toString());
            if (parent instanceof BlockTree && method != null && text.charAt(end(tree) - 1) == ';'
                    && plan.isA(type(variable), "java.util.Collection")) {
                insert(end(tree), here(tree) + "; " + PROBE + "created();");
            }
        } else if (tree instanceof ExpressionStatementTree statement
                && (parent instanceof BlockTree || parent instanceof ForLoopTree outer
                        && outer.getInitializer().contains(tree))
                && statement.getExpression() instanceof AssignmentTree assignment
                && assignment.getVariable() instanceof IdentifierTree name && !isField(name)
                && !locals.contains(name.toString())) {
            locals.add(name.toString());
        }
    }

    private Element element(Tree tree) {
        return plan.trees.getElement(new TreePath(getCurrentPath(), tree));
    }

    private boolean isField(Tree tree) {
        return element(tree) != null && element(tree).getKind() == ElementKind.FIELD;
    }

    /** A loop's condition runs many times, so it gets its own probe. */
    private String openCondition(Tree tree, Tree parent) {
        boolean isCondition = parent instanceof WhileLoopTree || parent instanceof DoWhileLoopTree
                || parent instanceof ForLoopTree;
        if (!isCondition || isSilent || !isEventful(tree)) {
            return "";
        }
        boolean hasBrackets = !(parent instanceof ForLoopTree);
        insert(start(tree), (hasBrackets ? "(" : "") + here(tree) + " && "
                + (hasBrackets ? "" : "("));
        return ")";
    }

    /** Whether a probe can be put next to this statement, with braces added if needed. */
    private static boolean standsAlone(Tree tree, Tree parent) {
        return parent instanceof BlockTree || parent instanceof CaseTree || parent instanceof IfTree
                || parent instanceof WhileLoopTree || parent instanceof DoWhileLoopTree
                || parent instanceof ForLoopTree outer && outer.getStatement() == tree
                || parent instanceof EnhancedForLoopTree each && each.getStatement() == tree;
    }

    /** Notes when a statement runs, and tells which variables it names. */
    private String openRun(StatementTree tree, Tree parent) {
        boolean isInBlock = parent instanceof BlockTree;
        String called = tree instanceof ExpressionStatementTree each
                ? Plan.calledName(each.getExpression()) : "";
        if (!standsAlone(tree, parent) || tree instanceof BlockTree || tree instanceof ClassTree
                || tree instanceof VariableTree && !isInBlock
                || called.equals("this") || called.equals("super")) {
            return "";
        }
        Set<String> own = new TreeSet<>();
        Set<String> outer = new TreeSet<>();
        int last = nameVariables(new TreePath(getCurrentPath(), tree), own, outer);
        // A loop's head runs again after each statement of its body.
        for (TreePath path = getCurrentPath(); path != null; path = path.getParentPath()) {
            if (path.getLeaf().getKind().name().endsWith("LOOP")) {
                nameVariables(path, own, outer);
            }
        }
        plan.tell("statement", line(start(tree)), line(last), Plan.tuple(own), Plan.tuple(outer));
        insert(start(tree), (isInBlock ? "" : "{") + PROBE + "ran(" + plan.statements++ + ");");
        return isInBlock ? "" : "}";
    }

    /** Collects the names in a statement but not in its inner ones, and returns where they end. */
    private int nameVariables(TreePath statement, Set<String> own, Set<String> outer) {
        int[] last = {start(statement.getLeaf())};
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (tree == null || tree instanceof StatementTree inner
                        && standsAlone(inner, getCurrentPath().getLeaf())) {
                    return null;
                }
                last[0] = Math.max(last[0], start(tree));
                name(new TreePath(getCurrentPath(), tree), own, outer);
                return super.scan(tree, unused);
            }
        }.scan(statement, null);
        name(statement, own, outer);
        return last[0];
    }

    private void name(TreePath path, Set<String> own, Set<String> outer) {
        Element named = plan.trees.getElement(path);
        if (named instanceof VariableElement) {
            (named.getKind().isField() ? outer : own).add(named.getSimpleName().toString());
        } else if (named != null && named.getKind() == ElementKind.METHOD) {
            // A record's field is read through a method of the same name.
            outer.add(named.getSimpleName().toString());
        }
    }

    private String openStatement(StatementTree tree, Tree parent) {
        if (parent instanceof EnhancedForLoopTree each && each.getStatement() == tree) {
            locals.add(each.getVariable().getName().toString());
        }
        if (tree.getKind().name().endsWith("LOOP")) {
            loop = tree;
        }
        if (!standsAlone(tree, parent) || tree instanceof LabeledStatementTree) {
            return "";
        }
        if (tree instanceof ReturnTree returning && method != null) {
            return openReturn(returning);
        }
        Tree head = switch (tree.getKind()) {
            case IF -> ((IfTree) tree).getCondition();
            case ENHANCED_FOR_LOOP -> ((EnhancedForLoopTree) tree).getExpression();
            case EXPRESSION_STATEMENT, VARIABLE, RETURN, YIELD, THROW -> tree;
            default -> null;
        };
        Tree whole = tree instanceof ExpressionStatementTree each ? each.getExpression() : tree;
        String called = Plan.calledName(whole);
        if (isSilent || !isEventful(head) || called.equals("this") || called.equals("super")) {
            return "";
        }
        if (plan.isOwn(called) && plan.mayRecurse(called)) {
            plan.tell("ignored", line(start(tree)));
        }
        // Braces would end a variable's scope. In `int a, b;` both start at the same position.
        boolean hasBraces = !(tree instanceof VariableTree) && !(parent instanceof BlockTree);
        if (tree instanceof VariableTree && parent instanceof BlockTree block) {
            int index = block.getStatements().indexOf(tree);
            if (index > 0 && start(block.getStatements().get(index - 1)) == start(tree)) {
                return "";
            }
        } else if (tree instanceof VariableTree) {
            return "";
        }
        insert(start(tree), (hasBraces ? "{" : "") + here(tree) + ";");
        ExpressionTree owner = whole instanceof MethodInvocationTree call ? changedBy(call) : null;
        boolean isVoid = owner != null && type(whole).getKind() == TypeKind.VOID;
        return (isVoid ? PROBE + "changed(" + about(owner, whole) + ", 0);" : "")
                + (hasBraces ? "}" : "");
    }

    private String openReturn(ReturnTree tree) {
        int line = line(start(tree));
        if (loop != null) {
            plan.tell("loop", line, line(start(loop)), line(end(loop) - 1));
        }
        if (tree.getExpression() == null) {
            insert(start(tree), "{" + here(tree) + "; $call.returns(" + line + ");");
            return "}";
        }
        kept.replace(start(tree), start(tree) + "return".length(), " ".repeat("return".length()));
        insert(start(tree), "{" + here(tree) + "; " + method.getReturnType() + " $result =");
        return "$call.returns(" + line + ", $result); return $result; }";
    }

    /** The collection or array that a call to the Java library may change. */
    private ExpressionTree changedBy(MethodInvocationTree call) {
        if (!(call.getMethodSelect() instanceof MemberSelectTree select)) {
            return null;
        } else if (select.toString().matches(THEIR_CLASSES + CHANGING_FUNCTIONS)) {
            return call.getArguments().get(0);
        } else if (select.toString().equals("System.arraycopy")) {
            return call.getArguments().get(2);
        }
        boolean changes = select.getIdentifier().toString().matches(CHANGING_METHODS)
                && !select.getExpression().toString().equals("super")
                && !element(select).getModifiers().contains(Modifier.STATIC)
                && plan.isA(type(select.getExpression()), "java.util.Collection", "java.util.Map",
                        "java.lang.StringBuilder", "java.lang.StringBuffer");
        return changes ? select.getExpression() : null;
    }

    /** The first arguments of a probe for a change: its line, what changes, and where or how. */
    private String about(ExpressionTree owner, Tree change) {
        String where = "null";
        if (change instanceof MethodInvocationTree call) {
            boolean hasKey = !call.getArguments().isEmpty()
                    && plan.isA(type(owner), "java.util.Set", "java.util.Map")
                    && Plan.calledName(call).matches("add|remove|put|merge|putIfAbsent");
            where = "\"" + Plan.calledName(call) + call.getArguments().size() + "\"";
            if (hasKey) {
                wrapped.put(call.getArguments().get(0), "key(");
            }
        } else if (target(change) instanceof ArrayAccessTree slot && Plan.isPure(slot)) {
            where = "(int) (" + slot.getIndex() + ")";
        }
        if (!Plan.isPure(owner)) {
            wrapped.put(owner, "hold(");
        }
        return line(start(change)) + ", " + (Plan.isPure(owner) ? owner : PROBE + "HELD") + ", "
                + where;
    }

    /** A probe is given what may change before the change runs, and looks at it afterwards. */
    private String openChange(ExpressionTree tree) {
        String wrapper = tree instanceof MethodInvocationTree
                && Plan.calledName(tree).equals("readPassword") && !plan.isOwn("readPassword")
                ? "password(" : wrapped.remove(tree);
        // After one of the program's own constructors, this line is the current line again.
        boolean returns = tree instanceof NewClassTree && !isSilent
                && plan.trees.getTree(element(tree)) != null;
        String back = returns ? PROBE + "back(" + line(start(tree)) + ", " : "";
        if (wrapper != null || returns) {
            insert(start(tree), (wrapper == null ? "" : PROBE + wrapper) + back);
        }
        String about = null;
        ExpressionTree target = target(tree);
        if (tree instanceof MethodInvocationTree call && changedBy(call) != null) {
            about = type(call).getKind() == TypeKind.VOID ? null : about(changedBy(call), call);
        } else if (target instanceof ArrayAccessTree slot) {
            about = about(slot.getExpression(), tree);
        } else if (target != null && isField(target) && !(isInConstructor && isOwnField(target))
                && !element(target).getModifiers().contains(Modifier.STATIC)) {
            about = target instanceof MemberSelectTree field && !isOwnField(target)
                    ? about(field.getExpression(), tree) : line(start(tree)) + ", this, null";
        }
        if (about != null) {
            insert(start(tree), PROBE + "changed(" + about + ", ");
        }
        // The probe boxes a number, and the program must get it back with its own type.
        boolean isBoxed = about != null && type(tree).getKind().isPrimitive();
        String kind = isBoxed ? type(tree).getKind().name().toLowerCase(Locale.ROOT) : "";
        String closing = isBoxed ? ")." + kind + "Value()" : ")";
        return (about == null ? "" : closing) + (returns ? ")" : "") + (wrapper == null ? "" : ")");
    }

    private static boolean isOwnField(ExpressionTree field) {
        return !(field instanceof MemberSelectTree select)
                || select.getExpression().toString().matches("this|super");
    }
}
