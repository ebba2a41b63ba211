import java.util.ArrayDeque;
import java.util.Queue;

/** A queue: the first entry in is the first one out. */
class WaitingLine {
    public static void main(String[] args) {
        Queue<String> queue = new ArrayDeque<>();
        queue.add("A"); // enqueue
        queue.add("B");
        queue.add("C");
        queue.remove(); // dequeue
        queue.remove();
        queue.add("D");
        System.out.println(queue.peek());
    }
}
