import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Puts probes into the text of one file. It adds no line break, so every line keeps its number. */
final class Rewriter extends Expressions {
    /** The Java library calls these, also for the recorder. */
    private static final Set<String> WITHOUT_LINES =
            Set.of("toString", "equals", "hashCode", "compareTo", "compare");

    private final StringBuilder kept;
    private StatementTree loop;
    /** The probes for `int a = 1, b = 2;`, which must wait for its semicolon. */
    private String declared = "";

    Rewriter(Plan plan, CompilationUnitTree unit, int number) throws IOException {
        super(plan, unit, number);
        kept = new StringBuilder(text);
    }

    String rewrite() {
        String name = new File(unit.getSourceFile().getName()).getName();
        plan.tell("source", name, plan.withoutCall(text).replaceAll("\r\n?", "\n"));
        if (plan.isAllUnprobed) {
            plan.tell("note", name + " could not be watched, so its steps are missing");
        } else {
            scan(new TreePath(unit), null);
        }
        insertions.descendingMap().forEach(kept::insert);
        return kept.toString();
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        if (type.getSimpleName().contentEquals(Plan.CALL_CLASS)) {
            return null;
        }
        super.visitClass(type, unused);
        boolean isNamed = parent instanceof CompilationUnitTree || parent instanceof ClassTree;
        // A class's static fields may be read only after the program itself has loaded it.
        if (isNamed && type.getKind() == Tree.Kind.CLASS && end(type) > 0
                && text.substring(start(type), end(type)).contains("class " + type.getSimpleName())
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
        boolean isConstructor = name.equals("<init>");
        int first = line(text.lastIndexOf(isConstructor ? "(" : name, start(body)));
        int last = line(end(body) - 1);
        if (!plan.unprobed.subSet(line(start(tree)), last + 1).isEmpty()) {
            plan.tell("note", "the method at line " + first % Plan.LINES_IN_A_FILE
                    + " could not be watched, so its calls and changes are missing");
            return null;
        }
        Element owner = plan.trees.getElement(getCurrentPath()).getEnclosingElement();
        boolean isOfRecord = isConstructor && owner.getKind() == ElementKind.RECORD;
        int opening = isConstructor ? afterOtherConstructor(body) : start(body) + 1;
        method = WITHOUT_LINES.contains(name) || isOfRecord ? null : tree;
        locals = new ArrayList<>();
        if (method == null) {
            return isOfRecord ? null : scan(body, unused);
        }
        if (!tree.getModifiers().getFlags().contains(Modifier.STATIC)) {
            locals.add("this");
        }
        tree.getParameters().forEach(parameter -> locals.add(parameter.getName().toString()));
        List<Object> facts = new ArrayList<>(
                List.of(isConstructor ? "new " + owner.getSimpleName() : name, first, last));
        facts.addAll(locals);
        plan.tell("function", facts.toArray());
        insert(opening, "final mazestep.Call $call = " + PROBE + "enter(" + plan.functions++ + ", "
                + last + ", " + plan.mayRecurse(name) + ", new Object[] {"
                + String.join(", ", locals) + "}); try {");
        scan(body, unused);
        insert(end(body) - 1,
                "} catch (Throwable $thrown) { $call.hasThrown = true; throw $thrown; }"
                + " finally { " + PROBE + "leave($call); }");
        return null;
    }

    private static boolean callsOtherConstructor(Tree tree) {
        return tree instanceof ExpressionStatementTree each
                && Plan.calledName(each.getExpression()).matches("this|super");
    }

    private int afterOtherConstructor(BlockTree body) {
        return body.getStatements().stream().filter(Rewriter::callsOtherConstructor)
                .mapToInt(this::end).filter(end -> end > 0).findFirst().orElse(start(body) + 1);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        // The class of a compact source file has no end.
        if (tree == null || end(tree) < 0 && !(tree instanceof ClassTree)
                || callsOtherConstructor(tree) || tree.getKind() == Tree.Kind.ANNOTATION) {
            return null;
        }
        final MethodTree outerMethod = method;
        final StatementTree outerLoop = loop;
        final List<String> outerLocals = locals;
        final int outerStatement = statement;
        if (tree instanceof LambdaExpressionTree || tree instanceof ClassTree) {
            method = null;
            loop = null;
            statement = tree instanceof ClassTree ? -1 : statement;
        }
        locals = new ArrayList<>(locals);
        Tree parent = getCurrentPath().getLeaf();
        String closing = tree instanceof StatementTree each ? openStatement(each, parent)
                : tree instanceof ExpressionTree each ? openExpression(each, parent) : "";
        super.scan(tree, unused);
        if (!closing.isEmpty()) {
            insert(end(tree), closing);
        }
        method = outerMethod;
        loop = outerLoop;
        locals = outerLocals;
        statement = outerStatement;
        if (tree instanceof VariableTree variable && method != null) {
            noteDeclared(variable, parent);
        }
        return null;
    }

    private void noteDeclared(VariableTree variable, Tree parent) {
        String name = variable.getName().toString();
        locals.add(name);
        if (parent instanceof BlockTree || parent instanceof CaseTree) {
            declared += variable.getInitializer() == null || name.isEmpty() ? "" : stored(name);
            if (text.charAt(end(variable) - 1) == ';') {
                insert(end(variable), declared);
                declared = "";
            }
        }
    }

    private String stored(String name) {
        return PROBE + "set(" + variable(name) + ", null, " + name + ");";
    }

    /** Whether a probe can be put next to this statement, with braces added if needed. */
    private static boolean standsAlone(Tree tree, Tree parent) {
        return parent instanceof BlockTree || parent instanceof CaseTree || parent instanceof IfTree
                || parent instanceof WhileLoopTree || parent instanceof DoWhileLoopTree
                || parent instanceof ForLoopTree outer && outer.getStatement() == tree
                || parent instanceof EnhancedForLoopTree each && each.getStatement() == tree;
    }

    /** Inserts the probes at the start of a statement, and returns those for its end. */
    private String openStatement(StatementTree tree, Tree parent) {
        String closing = "";
        if (parent instanceof EnhancedForLoopTree each && each.getStatement() == tree) {
            String name = each.getVariable().getName().toString();
            insert(start(tree), "{" + probe("again") + ";"
                    + (method == null || name.isEmpty() ? "" : stored(name)));
            closing = "}";
        } else if (parent == loop && standsAlone(tree, parent) && isEndless(parent)) {
            insert(start(tree), "{" + probe("again") + ";");
            closing = "}";
        }
        if (tree instanceof VariableTree variable && parent instanceof ForLoopTree) {
            noteFirstValue(variable);
        }
        // A label must stay next to its loop, so the loop's probes go before the label.
        Tree own = tree instanceof LabeledStatementTree labeled ? labeled.getStatement() : tree;
        if (standsAlone(tree, parent) && !(own instanceof BlockTree || own instanceof ClassTree)
                && !isLaterDeclarator(tree, parent)) {
            boolean needsBraces = !(parent instanceof BlockTree || tree instanceof VariableTree);
            describe(own);
            insert(start(tree), (needsBraces ? "{" : "")
                    + (own instanceof DoWhileLoopTree ? "" : probe("at") + ";"));
            closing = openAction(tree) + (needsBraces ? "}" : "") + closing;
        } else if (parent instanceof ForLoopTree && tree instanceof ExpressionStatementTree) {
            insert(start(tree), probe("again") + ", ");
        }
        if (tree.getKind().name().endsWith("LOOP")) {
            loop = tree;
            if (!(tree instanceof EnhancedForLoopTree) && !isEndless(tree)) {
                boolean hasBrackets = !(tree instanceof ForLoopTree);
                surround(conditionOf(tree), hasBrackets ? "(" + probe("again") + " && "
                        : probe("again") + " && (", ")");
            }
        }
        return closing;
    }

    private boolean isEndless(Tree tree) {
        return !(tree instanceof EnhancedForLoopTree)
                && (conditionOf(tree) == null || isConstant(conditionOf(tree)));
    }

    /** In `int a, b;` both start at the same position. */
    private boolean isLaterDeclarator(Tree tree, Tree parent) {
        List<? extends Tree> all = parent instanceof BlockTree block ? block.getStatements()
                : parent instanceof CaseTree each ? each.getStatements() : null;
        int index = all == null ? -1 : all.indexOf(tree);
        if (index > 0 && tree instanceof VariableTree && start(all.get(index - 1)) == start(tree)) {
            statement = plan.lastStatement;
            return true;
        }
        return false;
    }

    private String probe(String name) {
        return method == null ? PROBE + "count(" + statement + ")"
                : PROBE + name + "(" + statement + ", " + plan.lines.get(statement) + ", "
                        + (name.equals("at") ? locals.size() : "$call") + ")";
    }

    /** The variable of a `for` loop gets its probe round its first value. */
    private void noteFirstValue(VariableTree variable) {
        ExpressionTree value = variable.getInitializer();
        if (method != null && value != null && canBeWrapped(value)) {
            TypeKind kind = type(variable).getKind();
            String name = kind.name().toLowerCase(Locale.ROOT);
            surround(value, PROBE + "first(" + locals.size() + ", \"" + variable.getName() + "\", "
                    + (kind.isPrimitive() ? "(" + name + ") (" : "("), "))");
        }
    }

    /** Makes a statement's site, and tells which variables it names. */
    private void describe(Tree tree) {
        Set<String> own = new TreeSet<>();
        Set<String> outer = new TreeSet<>();
        int first = line(start(tree instanceof DoWhileLoopTree ? conditionOf(tree) : tree));
        int last = Math.max(first,
                line(nameVariables(new TreePath(getCurrentPath(), tree), own, outer)));
        String kind = tree instanceof EnhancedForLoopTree ? "for" : conditionOf(tree) != null
                ? "if" : tree instanceof ReturnTree && method != null ? "return" : "do";
        statement = plan.statement(kind, first, last);
        plan.tell("statement", statement, first, last, Plan.tuple(own), Plan.tuple(outer));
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

    /** A `return`, and a library call with no result, cannot be wrapped as expressions. */
    private String openAction(StatementTree tree) {
        if (tree instanceof ExpressionStatementTree each
                && each.getExpression() instanceof MethodInvocationTree call
                && type(call).getKind() == TypeKind.VOID && changedBy(call) != null) {
            return PROBE + "changed(" + about(changedBy(call), call) + ", 0);";
        }
        if (!(tree instanceof ReturnTree returning) || method == null) {
            return "";
        }
        int line = line(start(tree));
        if (loop != null) {
            plan.tell("loop", line, line(start(loop)), line(end(loop) - 1));
        }
        if (returning.getExpression() == null) {
            insert(start(tree), "$call.returns(" + line + ");");
            return "";
        }
        kept.replace(start(tree), start(tree) + "return".length(), " ".repeat("return".length()));
        insert(start(tree), "{" + method.getReturnType() + " $result =");
        return "$call.returns(" + line + ", $result); return $result; }";
    }
}
