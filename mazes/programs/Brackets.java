import java.util.Stack;

/** Does each closing bracket match the newest open one? */
class Brackets {
    static boolean matches(String text) {
        Stack<String> stack = new Stack<>();
        for (String sign : text.split("")) {
            if ("([".contains(sign)) {
                stack.push(sign);
            } else if (stack.isEmpty()) {
                return false;
            } else if (!"()[]".contains(stack.pop() + sign)) {
                return false;
            }
        }
        return stack.isEmpty();
    }

    public static void main(String[] args) {
        System.out.println(matches("([])[(])"));
    }
}
