import java.util.Stack;

/** A stack: the last entry in is the first one out. */
class Plates {
    public static void main(String[] args) {
        Stack<String> stack = new Stack<>();
        stack.push("A");
        stack.push("B");
        stack.push("C");
        stack.pop();
        stack.pop();
        stack.push("D");
        System.out.println(stack.peek());
    }
}
