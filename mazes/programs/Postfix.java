import java.util.Stack;

/** Works out 9 - 2 * 3, which is written in postfix. */
class Postfix {
    public static void main(String[] args) {
        Stack<Integer> stack = new Stack<>();
        for (String word : "9 2 3 * -".split(" ")) {
            if (word.matches("[0-9]")) {
                stack.push(Integer.parseInt(word));
            } else {
                int b = stack.pop();
                int a = stack.pop();
                stack.push(word.equals("*") ? a * b : a - b);
            }
        }
        System.out.println(stack.pop());
    }
}
