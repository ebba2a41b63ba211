import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.CharValue;
import com.sun.jdi.Field;
import com.sun.jdi.Location;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.PrimitiveValue;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Runs a program in the debugger, and writes down every variable before every line, slowly.
 * Usage: Oracle CLASS FOLDER REPORT. A line of the report is: line, name, value, name, value...
 */
public final class Oracle {
    private Oracle() { }

    private static Value field(ObjectReference object, String name) {
        return object.getValue(object.referenceType().fieldByName(name));
    }

    private static String items(List<Value> values) {
        List<String> texts = values.stream().map(Oracle::text).toList();
        return texts.stream().anyMatch(text -> text == null) ? null : texts.toString();
    }

    /** Returns null for a value that the oracle cannot write. */
    private static String text(Value value) {
        if (value instanceof CharValue) {
            return "'" + value + "'";
        } else if (value == null || value instanceof PrimitiveValue
                || value instanceof StringReference) {
            return String.valueOf(value);
        } else if (value instanceof ArrayReference array) {
            return items(array.getValues());
        }
        ObjectReference object = (ObjectReference) value;
        if (object.type().name().equals("java.util.ArrayList")) {
            int size = ((PrimitiveValue) field(object, "size")).intValue();
            ArrayReference data = (ArrayReference) field(object, "elementData");
            return items(data.getValues().subList(0, size));
        }
        boolean isInteger = object.type().name().equals("java.lang.Integer");
        return isInteger ? text(field(object, "value")) : null;
    }

    private static String row(StackFrame frame) throws AbsentInformationException {
        Map<String, Value> variables = new LinkedHashMap<>();
        ReferenceType type = frame.location().declaringType();
        for (Field field : type.fields()) {
            if (field.isStatic()) {
                variables.put(field.name(), type.getValue(field));
            } else if (frame.thisObject() != null) {
                variables.put(field.name(), frame.thisObject().getValue(field));
            }
        }
        frame.getValues(frame.visibleVariables())
            .forEach((variable, value) -> variables.put(variable.name(), value));
        StringBuilder row = new StringBuilder().append(frame.location().lineNumber());
        variables.forEach((name, value) -> {
            if (text(value) != null) {
                row.append('\t').append(name).append('\t').append(text(value));
            }
        });
        return row.toString();
    }

    private static void stopAtEachLine(ReferenceType type) throws AbsentInformationException {
        Set<Integer> lines = new HashSet<>();
        for (Location location : type.allLineLocations()) {
            if (lines.add(location.lineNumber())) {
                type.virtualMachine().eventRequestManager()
                    .createBreakpointRequest(location).enable();
            }
        }
    }

    public static void main(String[] args) throws Exception {
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        var arguments = connector.defaultArguments();
        arguments.get("main").setValue(args[0]);
        arguments.get("options").setValue("-cp " + args[1]);
        VirtualMachine machine = connector.launch(arguments);
        ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter(args[0]);
        loading.enable();
        List<String> rows = new ArrayList<>();
        while (true) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent loaded) {
                    stopAtEachLine(loaded.referenceType());
                } else if (event instanceof BreakpointEvent stop) {
                    rows.add(row(stop.thread().frame(0)));
                } else if (event instanceof VMDisconnectEvent) {
                    Files.write(Path.of(args[2]), rows);
                    return;
                }
            }
            events.resume();
        }
    }
}
