package mazestep;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A call that has not returned. After the last kept line, it is written only when needed. */
public final class Call {
    static final Object NOTHING = new Object();

    /** Whether an exception is ending the call. */
    public boolean hasThrown;
    boolean isRecorded;
    boolean mayRecurse;
    String start;
    int callersLine;
    int lastLine;
    /** The statement that began last. */
    int statement = -1;
    Object result = NOTHING;
    /** The name of each local variable that has a value, at its place among those in scope. */
    final List<String> names = new ArrayList<>();
    final Map<String, String> unwritten = new LinkedHashMap<>();

    Call() {
    }

    /** Called at a `return` without a value. */
    public void returns(int line) {
        lastLine = line;
    }

    /** Called at a `return` with a value. */
    public void returns(int line, Object value) {
        lastLine = line;
        result = value;
    }
}
