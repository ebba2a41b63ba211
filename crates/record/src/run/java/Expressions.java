import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Puts probes round the parts of expressions, and describes each such part as a site. A probe
 * returns its last argument, so the program still does every operation itself.
 */
abstract class Expressions extends TreePathScanner<Void, Void> {
    static final String PROBE = "mazestep.Probe.";
    /** Any other library method may change a container. These are known not to. */
    private static final String HARMLESS = "(get|contains|is|has|peek|to|stream|print|copyOf"
            + "|indexOf|lastIndexOf|size|length|charAt|substring|equals|deep|iterator|keySet|values"
            + "|entrySet|next|empty|element|asList|valueOf|format|join|clone|max|min).*|of";

    final Plan plan;
    final CompilationUnitTree unit;
    final int firstLine;
    final String text;
    /** Maps each position in the text to the code that is inserted before it. */
    final TreeMap<Integer, String> insertions = new TreeMap<>();
    /** The site of the statement that is being scanned, or -1 outside all statements. */
    int statement = -1;
    /** The method whose lines are recorded, while its own statements are scanned. */
    MethodTree method;
    /** The local variables that are in scope. */
    List<String> locals = new ArrayList<>();
    /** For an expression that has not been scanned yet, the code before it and after it. */
    private final Map<Tree, String[]> wrappers = new HashMap<>();
    /** The parts of a condition or of a subscript that already have their site. */
    private final Set<Tree> described = new HashSet<>();

    Expressions(Plan plan, CompilationUnitTree unit, int number) throws IOException {
        this.plan = plan;
        this.unit = unit;
        firstLine = number * Plan.LINES_IN_A_FILE;
        text = unit.getSourceFile().getCharContent(true).toString();
    }

    int start(Tree tree) {
        return (int) plan.trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** The end position is negative for code that the compiler has added. */
    int end(Tree tree) {
        return (int) plan.trees.getSourcePositions().getEndPosition(unit, tree);
    }

    int line(int position) {
        return firstLine + (int) unit.getLineMap().getLineNumber(position);
    }

    void insert(int position, String code) {
        insertions.merge(position, code.replaceAll("\\R", " "), String::concat);
    }

    TypeMirror type(Tree tree) {
        return plan.trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
    }

    Element element(Tree tree) {
        return plan.trees.getElement(new TreePath(getCurrentPath(), tree));
    }

    private String source(Tree tree) {
        boolean isOneLine = end(tree) > 0 && line(start(tree)) == line(end(tree) - 1);
        return isOneLine ? text.substring(start(tree), end(tree))
                : tree.toString().replaceAll("\\s+", " ");
    }

    /** Puts a probe round an expression, inside any probes that it already has. */
    void wrap(Tree tree, String opening, String more) {
        // The probe boxes a number, and the program must get it back with its own type.
        boolean isBoxed = type(tree) != null && type(tree).getKind().isPrimitive();
        String unboxing = isBoxed
                ? "." + type(tree).getKind().name().toLowerCase(Locale.ROOT) + "Value()" : "";
        surround(tree, PROBE + opening, more + ")" + unboxing);
    }

    void surround(Tree tree, String before, String after) {
        String[] outer = wrappers.getOrDefault(tree, new String[] {"", ""});
        wrappers.put(tree, new String[] {outer[0] + before, after + outer[1]});
    }

    /** Inserts the start of an expression's probes, and returns their end. */
    String openExpression(ExpressionTree tree, Tree parent) {
        if (statement >= 0) {
            if (method != null && !described.contains(tree) && isCondition(tree, parent)) {
                noteCondition(tree);
            }
            noteSubscript(tree, parent);
            if (tree instanceof MethodInvocationTree call) {
                noteCall(call, parent);
            } else if (target(tree) != null) {
                noteStore(tree, withoutBrackets(target(tree)));
            }
        }
        String[] wrapper = wrappers.remove(tree);
        if (wrapper == null) {
            return "";
        }
        insert(start(tree), wrapper[0]);
        return wrapper[1];
    }

    private static ExpressionTree withoutBrackets(ExpressionTree tree) {
        return tree instanceof ParenthesizedTree inner ? withoutBrackets(inner.getExpression())
                : tree;
    }

    static ExpressionTree target(Tree tree) {
        if (tree instanceof AssignmentTree assignment) {
            return assignment.getVariable();
        } else if (tree instanceof CompoundAssignmentTree assignment) {
            return assignment.getVariable();
        }
        return Plan.isIncrement(tree) ? ((UnaryTree) tree).getExpression() : null;
    }

    static ExpressionTree conditionOf(Tree tree) {
        return switch (tree.getKind()) {
            case IF -> ((IfTree) tree).getCondition();
            case WHILE_LOOP -> ((WhileLoopTree) tree).getCondition();
            case DO_WHILE_LOOP -> ((DoWhileLoopTree) tree).getCondition();
            case FOR_LOOP -> ((ForLoopTree) tree).getCondition();
            case CONDITIONAL_EXPRESSION -> ((ConditionalExpressionTree) tree).getCondition();
            default -> null;
        };
    }

    /** Whether the compiler knows the value. It must still know it with probes. */
    boolean isConstant(Tree tree) {
        return Plan.parts(tree, true).stream().allMatch(part -> part instanceof LiteralTree
                || part instanceof BinaryTree || part instanceof ParenthesizedTree
                || part instanceof UnaryTree && !Plan.isIncrement(part));
    }

    private static String operator(Tree tree) {
        return switch (tree.getKind()) {
            case CONDITIONAL_AND -> " && ";
            case CONDITIONAL_OR -> " || ";
            case EQUAL_TO -> " == ";
            case NOT_EQUAL_TO -> " != ";
            case LESS_THAN -> " < ";
            case LESS_THAN_EQUAL -> " <= ";
            case GREATER_THAN -> " > ";
            case GREATER_THAN_EQUAL -> " >= ";
            default -> null;
        };
    }

    private static boolean isCondition(Tree tree, Tree parent) {
        return conditionOf(parent) == tree || operator(tree) != null
                || tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT;
    }

    private void noteCondition(ExpressionTree tree) {
        List<Tree> parts = Plan.parts(tree, false);
        // A probe round `x instanceof Cell cell` would end the scope of `cell`.
        if (isConstant(tree) || parts.stream().anyMatch(part -> part instanceof VariableTree
                && ((VariableTree) part).getInitializer() == null
                && parts.stream().anyMatch(each -> each.getKind() == Tree.Kind.INSTANCE_OF))) {
            described.addAll(parts);
            return;
        }
        List<Object> pieces = new ArrayList<>();
        described.add(tree);
        noteTests(withoutBrackets(tree), false, pieces);
        plan.site("condition", statement, pieces);
    }

    private void noteTests(ExpressionTree tree, boolean isNegated, List<Object> pieces) {
        described.add(tree);
        if (tree instanceof ParenthesizedTree inner) {
            pieces.add("(");
            noteTests(inner.getExpression(), isNegated, pieces);
            pieces.add(")");
        } else if (tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
            pieces.add("!");
            noteTests(((UnaryTree) tree).getExpression(), !isNegated, pieces);
        } else if (tree instanceof BinaryTree both && tree.getKind().name().startsWith("COND")) {
            noteTests(both.getLeftOperand(), isNegated, pieces);
            pieces.add(operator(tree));
            noteTests(both.getRightOperand(), isNegated, pieces);
        } else {
            int site = plan.site(isNegated ? "negated" : "test", statement, operands(tree));
            pieces.add(site);
            surround(tree, PROBE + "test(" + site + ", ", ")");
        }
    }

    private List<Object> operands(ExpressionTree test) {
        List<Object> pieces = new ArrayList<>();
        if (test instanceof BinaryTree both && operator(test) != null) {
            pieces.addAll(List.of(operand(both.getLeftOperand()), operator(test),
                    operand(both.getRightOperand())));
        } else if (test instanceof MethodInvocationTree call && !call.getArguments().isEmpty()) {
            for (ExpressionTree argument : call.getArguments()) {
                pieces.add(pieces.isEmpty() ? source(call.getMethodSelect()) + "(" : ", ");
                pieces.add(operand(argument));
            }
            pieces.add(")");
        } else {
            pieces.add(source(test));
        }
        return pieces;
    }

    /** Whether the expression's type is the same inside a probe. */
    static boolean canBeWrapped(ExpressionTree tree) {
        return switch (withoutBrackets(tree).getKind()) {
            case LAMBDA_EXPRESSION, MEMBER_REFERENCE, NULL_LITERAL -> false;
            case CONDITIONAL_EXPRESSION, SWITCH_EXPRESSION -> false;
            default -> !(tree instanceof NewArrayTree array && array.getType() == null);
        };
    }

    private Object operand(ExpressionTree tree) {
        if (isConstant(tree) || !canBeWrapped(tree)) {
            return source(tree);
        }
        int site = plan.site("value", statement, List.of(source(tree)));
        wrap(tree, "value(" + site + ", ", "");
        return site;
    }

    /** The container and the index of `a[i]`, `list.get(i)` or `text.charAt(i)`, or else null. */
    private ExpressionTree[] subscript(Tree tree) {
        if (tree instanceof ArrayAccessTree slot) {
            return new ExpressionTree[] {slot.getExpression(), slot.getIndex()};
        } else if (tree instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree select
                && !call.getArguments().isEmpty()
                && select.getIdentifier().toString().matches("get|set|charAt")
                && plan.isA(type(select.getExpression()), "java.util.List",
                        "java.lang.CharSequence")) {
            return new ExpressionTree[] {select.getExpression(), call.getArguments().get(0)};
        }
        return null;
    }

    /** `grid[r][c]` is one site. Its probes are round the two indexes. */
    private void noteSubscript(ExpressionTree tree, Tree parent) {
        ExpressionTree[] last = subscript(tree);
        if (last == null || !described.add(last[1])) {
            return;
        }
        ExpressionTree[] first = subscript(last[0]);
        boolean isCell = first != null && Plan.isPure(first[0]);
        ExpressionTree container = isCell ? first[0] : last[0];
        if (!Plan.isPure(container)) {
            return;
        }
        boolean isWrite = target(parent) == tree || Plan.calledName(tree).equals("set");
        List<Object> sources = new ArrayList<>(List.of(source(container), source(last[1])));
        if (isCell) {
            sources.add(1, source(first[1]));
        }
        int site = plan.site(isWrite ? "write" : "read", statement, sources);
        String row = PROBE + "NO_ROW";
        if (isCell) {
            described.add(first[1]);
            // Java's message about a null row quotes an index that is a plain number.
            row = isConstant(first[1]) ? source(first[1]) : PROBE + "row(" + site + ")";
            if (!isConstant(first[1])) {
                surround(first[1], PROBE + "row(" + site + ", " + container + ", ", ")");
            }
        }
        surround(last[1], PROBE + "cell(" + site + ", " + container + ", " + row + ", ", ")");
        described.remove(last[1]);
    }

    private void noteCall(MethodInvocationTree call, Tree parent) {
        String name = Plan.calledName(call);
        if (name.equals("this") || name.equals("super")) {
            return;
        } else if (plan.trees.getTree(element(call.getMethodSelect())) != null) {
            noteOwnCall(call, parent instanceof ExpressionStatementTree);
        } else if (name.equals("readPassword")) {
            wrap(call, "password(", "");
        } else if (changedBy(call) != null && type(call).getKind() != TypeKind.VOID) {
            wrap(call, "changed(" + about(changedBy(call), call) + ", ", "");
        }
    }

    private void noteOwnCall(MethodInvocationTree call, boolean isUnused) {
        List<Object> sources = new ArrayList<>(List.of(Plan.calledName(call)));
        call.getArguments().forEach(argument -> sources.add(source(argument)));
        int site = plan.site(isUnused ? "unused" : "call", statement, sources);
        if (isUnused && plan.mayRecurse(Plan.calledName(call))) {
            plan.tell("ignored", line(start(call)));
        }
        // The last argument is worked out just before the call is made.
        call.getArguments().stream().filter(Expressions::canBeWrapped).reduce((one, next) -> next)
                .ifPresent(last -> wrap(last, "calling(" + site + ", ", ""));
    }

    private boolean isContainer(Tree tree) {
        return type(tree) != null && type(tree).getKind() == TypeKind.ARRAY
                || plan.isA(type(tree), "java.util.Collection", "java.util.Map",
                        "java.lang.Appendable", "java.util.Iterator", "java.util.Map.Entry")
                && !plan.isA(type(tree), "java.io.Closeable");
    }

    /** The collection or array that a call to the Java library may change. */
    ExpressionTree changedBy(MethodInvocationTree call) {
        Element called = element(call.getMethodSelect());
        if (called == null || plan.trees.getTree(called) != null
                || called.getKind() != ElementKind.METHOD
                || Plan.calledName(call).matches(HARMLESS)) {
            return null;
        } else if (Plan.calledName(call).equals("arraycopy")) {
            return call.getArguments().get(2);
        } else if (call.getMethodSelect() instanceof MemberSelectTree select
                && !called.getModifiers().contains(Modifier.STATIC)
                && isContainer(select.getExpression())) {
            return select.getExpression().toString().equals("super") ? null
                    : select.getExpression();
        }
        return call.getArguments().stream().filter(Expressions::canBeWrapped)
                .filter(this::isContainer).findFirst().orElse(null);
    }

    /** The first arguments of a probe for a change: its line, what changes, and where or how. */
    String about(ExpressionTree owner, Tree change) {
        String where = "null";
        if (change instanceof MethodInvocationTree call) {
            where = "\"" + Plan.calledName(call) + call.getArguments().size() + "\"";
            if (!call.getArguments().isEmpty() && canBeWrapped(call.getArguments().get(0))
                    && plan.isA(type(owner), "java.util.Set", "java.util.Map")) {
                wrap(call.getArguments().get(0), "key(", "");
            }
        } else if (target(change) instanceof ArrayAccessTree slot && Plan.isPure(slot)) {
            where = "(int) (" + slot.getIndex() + ")";
        }
        // The program's own subscript must be the first to fail, so that its probes see that.
        boolean isHeld = !Plan.isPure(owner) || owner instanceof ArrayAccessTree slot
                && !isConstant(slot.getIndex());
        if (isHeld) {
            wrap(owner, "hold(", "");
        }
        return line(start(change)) + ", " + (isHeld ? PROBE + "HELD" : owner) + ", " + where;
    }

    private void noteStore(ExpressionTree tree, ExpressionTree target) {
        Element named = element(target);
        if (target instanceof ArrayAccessTree slot) {
            wrap(tree, "changed(" + about(slot.getExpression(), tree) + ", ", "");
        } else if (named == null) {
            return;
        } else if (!named.getKind().isField()) {
            if (method != null && locals.contains(target.toString())) {
                wrap(tree, "set(" + variable(target.toString()) + ", ", ", " + target);
            }
        } else if (named.getModifiers().contains(Modifier.STATIC)) {
            if (Plan.isPure(target)) {
                wrap(tree, "setStatic(\"" + named.getEnclosingElement().getSimpleName() + "\", \""
                        + named.getSimpleName() + "\", ", ", " + target);
            }
        } else if (target instanceof MemberSelectTree field
                && !field.getExpression().toString().matches("this|super")) {
            wrap(tree, "changed(" + about(field.getExpression(), tree) + ", ", "");
        } else {
            // An inner class may set a field of the class around it.
            String owner = named.getEnclosingElement().getSimpleName().toString();
            String self = plan.isInside(getCurrentPath(), named.getEnclosingElement())
                    ? "this" : owner + ".this";
            wrap(tree, "changed(" + line(start(tree)) + ", " + self + ", null, ", "");
        }
    }

    /** The first arguments of a probe for a local variable: its place and its name. */
    String variable(String name) {
        return locals.lastIndexOf(name) + ", \"" + name + "\"";
    }
}
