import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Stack;

/** Turns a queue round with a stack. */
class TurnRound {
    public static void main(String[] args) {
        Queue<String> queue = new ArrayDeque<>(List.of("Ada", "Bo", "Cy"));
        Stack<String> stack = new Stack<>();
        while (!queue.isEmpty()) {
            stack.push(queue.remove());
        }
        while (!stack.isEmpty()) {
            queue.add(stack.pop());
        }
        System.out.println(queue);
    }
}
