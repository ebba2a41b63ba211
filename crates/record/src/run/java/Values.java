package mazestep;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.Stack;

/**
 * Writes a program's values as JSON, and finds what has changed in its containers. An object is
 * read by its fields, and never by its own toString.
 */
final class Values {
    private static final int LARGEST_WATCHED = 1_000_000;
    private static final int LONGEST_TEXT = 2000;
    /** The most items to write for a value that is shown but not watched. */
    private static final int MOST_SHOWN = 30;
    private static final String HIDDEN = "<password>";
    /** The texts that readPassword has read. They are never written down. */
    static final List<String> PASSWORDS = new ArrayList<>();
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static final Set<String> ADDS_LAST =
            Set.of("add1", "offer1", "addLast1", "offerLast1", "addElement1");
    private static final Set<String> TAKES_FIRST =
            Set.of("pop0", "poll0", "remove0", "pollFirst0", "removeFirst0");

    private final Map<Object, Watched> watched = new IdentityHashMap<>();
    private final Deque<Watched> unwritten = new ArrayDeque<>();

    /** A container, with a copy of what it held when it was last looked at. */
    private static final class Watched {
        private int number;
        private Object value;
        private List<Object> items;
        /** Maps the text of each key to its value. */
        private Map<String, Object> entries;
    }

    private static String withoutPasswords(String text) {
        String safe = text;
        for (String password : PASSWORDS) {
            safe = safe.replace(password, HIDDEN);
        }
        return safe;
    }

    private static boolean spellsPassword(Object value) {
        String text = value instanceof char[] letters ? new String(letters)
                : tag(value).equals("\\\"") ? value.toString() : "";
        return !withoutPasswords(text).equals(text);
    }

    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char symbol : withoutPasswords(text).toCharArray()) {
            if (symbol >= ' ' && symbol != '"' && symbol != '\\') {
                json.append(symbol);
            } else {
                json.append("\\u00").append(symbol / 16)
                        .append(Character.forDigit(symbol % 16, 16));
            }
        }
        return json.append('"').toString();
    }

    private static String word(String text) {
        return "[\"=\"," + quoted(text) + "]";
    }

    private static boolean isOwn(Class<?> type) {
        return type != null && !type.getModule().isNamed() && !type.isSynthetic()
                && !type.isArray();
    }

    static boolean isScalar(Object value) {
        return value == null || value instanceof String || value instanceof Boolean
                || value instanceof Character || value instanceof Enum
                || value instanceof Number && !isOwn(value.getClass());
    }

    static boolean differs(Object one, Object other) {
        return one != other && !(one != null && isScalar(one) && one.equals(other));
    }

    /** Whether the value is a Java library collection, or a subclass of a concrete one. */
    private static boolean isLibrarys(Object value) {
        Class<?> type = value.getClass();
        while (isOwn(type)) {
            type = type.getSuperclass();
        }
        return type != Object.class && !Modifier.isAbstract(type.getModifiers());
    }

    private static String tag(Object value) {
        if (value.getClass().isArray()) {
            return "[";
        } else if (value instanceof StringBuilder || value instanceof StringBuffer) {
            return "\\\"";
        } else if (value instanceof Collection && isLibrarys(value)) {
            return value instanceof Set ? "{" : value instanceof Queue || value instanceof Stack
                    ? "<" : "[";
        } else if (value instanceof Map && isLibrarys(value)) {
            return ":";
        }
        boolean hasFields = isOwn(value.getClass())
                || value.getClass().getName().equals("java.awt.Point");
        return hasFields ? "object" : null;
    }

    static boolean isData(Object value) {
        return isScalar(value) || tag(value) != null;
    }

    static List<Field> fields(Class<?> type, boolean areStatic) {
        List<Field> fields = new ArrayList<>();
        if (!areStatic && isOwn(type.getSuperclass())) {
            fields.addAll(fields(type.getSuperclass(), false));
        }
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == areStatic && !field.isSynthetic()
                    && field.trySetAccessible()) {
                fields.add(field);
            }
        }
        return fields;
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException error) {
            return null;
        }
    }

    /** The items of an array, a list, a queue or a StringBuilder, or else null. */
    private static List<Object> items(Object value) {
        List<Object> items = new ArrayList<>();
        switch (tag(value)) {
            case "\\\"" -> {
                for (char symbol : value.toString().toCharArray()) {
                    items.add(symbol);
                }
            }
            case "[", "<" -> {
                Object array = value instanceof Collection<?> collection
                        ? collection.toArray() : value;
                for (int index = 0; index < Array.getLength(array); index++) {
                    items.add(Array.get(array, index));
                }
            }
            default -> items = null;
        }
        return items;
    }

    /** The keys and values of a set, a map or an object, as key, value, key, value. */
    private static List<Object> pairs(Object value) {
        List<Object> pairs = new ArrayList<>();
        if (tag(value).equals("object")) {
            if (!FIELDS.containsKey(value.getClass())) {
                FIELDS.put(value.getClass(), fields(value.getClass(), false));
            }
            for (Field field : FIELDS.get(value.getClass())) {
                pairs.addAll(Arrays.asList(field.getName(), read(field, value)));
            }
        } else if (value instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                pairs.addAll(Arrays.asList(entry.getKey(), entry.getValue()));
            }
        } else {
            for (Object key : (Set<?>) value) {
                pairs.addAll(Arrays.asList(key, null));
            }
        }
        return pairs;
    }

    boolean isWatched(Object value) {
        return watched.containsKey(value);
    }

    String reference(Object value) {
        Watched known = watched.get(value);
        return known == null ? "null" : "[\"@\"," + known.number + "]";
    }

    /** If `watches` is true, this also describes each new container inside the value. */
    String encode(Object value, boolean watches) {
        String text = encode(value, watches, 0);
        while (!unwritten.isEmpty()) {
            Watched each = unwritten.poll();
            each.items = items(each.value);
            each.entries = each.items == null ? entries(each.value) : null;
            Journal.event("[\"new\"," + Probe.line + "," + group(each.value, true, 0));
        }
        return text;
    }

    private String encode(Object value, boolean watches, int depth) {
        if (value instanceof Integer || value instanceof Boolean || value == null
                || value instanceof Short || value instanceof Byte
                || value instanceof Long number && number == number.intValue()) {
            return String.valueOf(value);
        } else if (value instanceof String text) {
            String safe = withoutPasswords(text);
            return quoted(safe.substring(0, Math.min(safe.length(), LONGEST_TEXT)));
        } else if (value instanceof Character symbol) {
            return "[\"'\"," + quoted(symbol.toString()) + "]";
        } else if (isScalar(value)) {
            return word(value instanceof Enum<?> constant ? constant.name() : value.toString());
        } else if (value instanceof Map.Entry<?, ?> pair && !isOwn(value.getClass()) && depth < 9) {
            return "[\"(\"," + encode(pair.getKey(), watches, depth + 1) + ","
                    + encode(pair.getValue(), watches, depth + 1) + "]";
        } else if (tag(value) == null) {
            return word("<" + value.getClass().getSimpleName().replaceAll("\\$.*", "") + ">");
        }
        if (!PASSWORDS.isEmpty() && spellsPassword(value)) {
            return word(HIDDEN);
        }
        Watched known = watched.get(value);
        boolean isHuge = value.getClass().isArray() && Array.getLength(value) > LARGEST_WATCHED;
        if (known == null && (isHuge || !watches && depth > 1)) {
            return word("...");
        } else if (known == null && (!watches || value instanceof Record && depth < 3)) {
            return group(value, watches, depth);
        } else if (known == null) {
            known = new Watched();
            known.number = watched.size();
            known.value = value;
            watched.put(value, known);
            unwritten.add(known);
        }
        return "[\"@\"," + known.number + "]";
    }

    private String group(Object value, boolean watches, int depth) {
        String tag = tag(value);
        String name = tag.equals("object") ? value.getClass().getSimpleName() : tag;
        List<Object> parts = items(value);
        parts = parts == null ? pairs(value) : parts;
        StringBuilder text = new StringBuilder("[\"").append(name).append('"');
        for (int index = 0; index < parts.size(); index += tag.equals("{") ? 2 : 1) {
            if (!watches && index == MOST_SHOWN) {
                return text.append(",[\"=\",\"...\"],[\"=\",\"...\"]]").toString();
            }
            text.append(',').append(encode(parts.get(index), watches, depth + 1));
        }
        return text.append(']').toString();
    }

    private Map<String, Object> entries(Object value) {
        Map<String, Object> entries = new LinkedHashMap<>();
        List<Object> pairs = pairs(value);
        for (int index = 0; index < pairs.size(); index += 2) {
            entries.put(encode(pairs.get(index), true, 1), pairs.get(index + 1));
        }
        return entries;
    }

    /** An iterator, or a view such as `keySet()`, may have changed any collection. */
    void lookAt(int line, Object value, Object where, Object key) {
        if (isWatched(value)) {
            compare(line, value, where, key);
        } else if (value != null && value.getClass().isMemberClass() && !isOwn(value.getClass())) {
            for (Watched each : new ArrayList<>(watched.values())) {
                if (each.value instanceof Collection<?> || each.value instanceof Map<?, ?>) {
                    compare(line, each.value, null, null);
                }
            }
        }
    }

    /** Records what has changed. `where` is an index or a method that says where to look first. */
    private void compare(int line, Object value, Object where, Object key) {
        Watched old = watched.get(value);
        if (!PASSWORDS.isEmpty() && spellsPassword(value)) {
            return;
        }
        if (old.items == null) {
            compareEntries(line, old, where instanceof String method ? method : "", key);
        } else if (where instanceof Integer index) {
            if (differs(old.items.get(index), Array.get(value, index))) {
                splice(line, old, index, 1, Arrays.asList(Array.get(value, index)));
            }
        } else if (!(value instanceof Collection<?> list
                && compareEnds(line, old, list, "" + where))) {
            compareItems(line, old);
        }
    }

    /** Records one item added or removed at an end. Returns false if the change is not that. */
    private boolean compareEnds(int line, Watched old, Collection<?> value, String method) {
        int length = old.items.size();
        int growth = value.size() - length;
        if (value instanceof Deque<?> deque) {
            if (growth == 1 && (ADDS_LAST.contains(method) || method.equals("push1"))) {
                boolean isLast = !method.equals("push1");
                Object item = isLast ? deque.peekLast() : deque.peekFirst();
                return splice(line, old, isLast ? length : 0, 0, Arrays.asList(item));
            }
            return growth == -1 && TAKES_FIRST.contains(method)
                    && splice(line, old, 0, 1, List.of());
        } else if (value instanceof List<?> list && growth == 1
                && (ADDS_LAST.contains(method) || method.equals("push1"))) {
            return splice(line, old, length, 0, Arrays.asList((Object) list.get(length)));
        }
        return growth == -1 && method.equals("pop0") && splice(line, old, length - 1, 1, List.of());
    }

    private void compareItems(int line, Watched old) {
        List<Object> now = items(old.value);
        int shorter = Math.min(now.size(), old.items.size());
        int gone = old.items.size() - shorter;
        int come = now.size() - shorter;
        int at = 0;
        while (at < shorter && !differs(old.items.get(at), now.get(at))) {
            at++;
        }
        boolean isPlain = true;
        for (int index = at; index < shorter; index++) {
            isPlain &= !differs(old.items.get(index + gone), now.get(index + come));
        }
        // Unless it is a simple insertion or removal, record each changed item, as in a heap.
        for (; !isPlain && at < shorter; at++) {
            if (differs(old.items.get(at), now.get(at))) {
                splice(line, old, at, 1, now.subList(at, at + 1));
            }
        }
        if (gone + come > 0) {
            splice(line, old, at, gone, now.subList(at, at + come));
        }
    }

    private boolean splice(int line, Watched old, int at, int gone, List<Object> items) {
        StringBuilder fact = new StringBuilder("[\"splice\",").append(line).append(',');
        fact.append(old.number).append(',').append(at).append(',').append(gone);
        for (Object item : items) {
            fact.append(',').append(encode(item, true));
        }
        if (gone == 1 && items.size() == 1) {
            old.items.set(at, items.get(0));
        } else {
            old.items.subList(at, at + gone).clear();
            old.items.addAll(at, items);
        }
        Probe.say(fact.toString());
        return true;
    }

    private void compareEntries(int line, Watched old, String method, Object key) {
        Object value = old.value;
        int size = value instanceof Map<?, ?> map ? map.size() : value instanceof Set<?> set
                ? set.size() : -1;
        boolean adds = method.matches("add1|put2|merge3|putIfAbsent2") && size >= 0;
        int growth = size - old.entries.size();
        if (adds && (growth == 1 || growth == 0 && isScalar(key))) {
            Object held = value instanceof Map<?, ?> map ? map.get(key) : null;
            String text = encode(key, true);
            // The key may be left over from another call. If it does not fit, compare all keys.
            if (old.entries.containsKey(text) == (growth == 0)) {
                put(line, old, text, held);
                return;
            }
        } else if (adds && growth == 0 && value instanceof Set) {
            return;
        }
        Map<String, Object> now = entries(value);
        encode(null, true);
        for (String text : new ArrayList<>(old.entries.keySet())) {
            if (!now.containsKey(text)) {
                old.entries.remove(text);
                Probe.say("[\"drop\"," + line + "," + old.number + "," + text);
            }
        }
        for (Map.Entry<String, Object> entry : now.entrySet()) {
            put(line, old, entry.getKey(), entry.getValue());
        }
    }

    private void put(int line, Watched old, String key, Object held) {
        boolean isNew = !old.entries.containsKey(key);
        if (differs(old.entries.put(key, held), held) || isNew) {
            String entry = tag(old.value).equals("{") ? key : key + "," + encode(held, true);
            Probe.say((isNew ? "[\"add\"," : "[\"put\",") + line + "," + old.number + "," + entry);
        }
    }
}
